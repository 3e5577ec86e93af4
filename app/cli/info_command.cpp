#include "app/cli/command.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/engine/dat/folder.h"
#include "core/engine/dat/verify.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

struct InfoOptions {
    std::string dats;
    bool verify = false;
    bool json = false;
};

struct DatSummary {
    const dat::DatFile* file = nullptr;
    std::optional<std::int32_t> iteration;
    std::map<dat::RecordType, std::size_t> counts;
    dat::DamageReport verdict;
};

DatSummary summarise_dat(const dat::DatFile& file, bool verify) {
    DatSummary summary{.file = &file};
    for (const dat::DirectoryEntry& entry : file.entries()) {
        ++summary.counts[dat::type_of(file.kind(), entry.id)];
    }
    if (verify) {
        TerminalProgress progress(fmt::format("Verifying the {} dat", name_of(file.role())));
        progress.start(file.entries().size());
        summary.verdict = dat::verify(file, progress);
    } else {
        summary.verdict.damaged = dat::check_container(file);
    }
    try {
        summary.iteration = file.iteration();
    } catch (const Error& error) {
        if (!verify) {
            summary.verdict.damaged.push_back({dat::iteration_id, error.what()});
        }
    }
    return summary;
}

void append_complaints(formats::Json& list, std::span<const dat::Complaint> complaints, const char* key) {
    for (const dat::Complaint& complaint : complaints) {
        list.push_back(
            {{"id", complaint.id ? formats::Json(to_string(*complaint.id)) : nullptr}, {key, complaint.message}});
    }
}

void print_dats_as_json(std::span<const DatSummary> summaries) {
    std::size_t records = 0;
    auto damaged = formats::Json::array();
    auto warnings = formats::Json::array();
    auto dats = formats::Json::array();
    for (const DatSummary& summary : summaries) {
        records += summary.file->entries().size();
        append_complaints(damaged, summary.verdict.damaged, "error");
        append_complaints(warnings, summary.verdict.warnings, "warning");
        auto counts = formats::Json::object();
        for (const auto& [type, count] : summary.counts) {
            counts[std::string(name_of(type))] = count;
        }
        dats.push_back({{"path", summary.file->name()},
                        {"role", name_of(summary.file->role())},
                        {"bytes", summary.file->size()},
                        {"iteration", summary.iteration ? formats::Json(*summary.iteration) : nullptr},
                        {"records", summary.file->entries().size()},
                        {"counts", counts}});
    }
    print_json({{"records", records}, {"damaged", damaged}, {"warnings", warnings}, {"dats", dats}});
}

void print_complaints(std::string_view label, std::span<const dat::Complaint> complaints) {
    constexpr std::size_t most = 50;
    for (const dat::Complaint& complaint : complaints.first(std::min(complaints.size(), most))) {
        fmt::print("  {}: {}\n", label, complaint.message);
    }
    if (complaints.size() > most) {
        fmt::print("  ... and {} more; --json lists them all\n", complaints.size() - most);
    }
}

void print_dat(const DatSummary& summary) {
    const dat::DatFile& file = *summary.file;
    fmt::print("{}\n  {} dat, {}, {}, {}\n", file.name(), name_of(file.role()), counted(file.size(), "byte"),
               summary.iteration ? fmt::format("iteration {}", *summary.iteration) : "no iteration",
               counted(file.entries().size(), "record"));
    for (const auto& [type, count] : summary.counts) {
        fmt::print("    {:<18}{:>8}\n", name_of(type), count);
    }
    print_complaints("warning", summary.verdict.warnings);
    print_complaints("damaged", summary.verdict.damaged);
    fmt::print("\n");
}

Exit run_info(const InfoOptions& options) {
    const dat::Folder folder(options.dats.empty() ? demo_world_directory() : path_from_utf8(options.dats));
    std::ranges::for_each(folder.unusable(), print_warning);
    std::vector<DatSummary> summaries;
    std::size_t damaged = 0;
    for (const dat::DatFile* file : folder.files()) {
        damaged += summaries.emplace_back(summarise_dat(*file, options.verify)).verdict.damaged.size();
    }
    if (options.json) {
        print_dats_as_json(summaries);
    } else {
        std::ranges::for_each(summaries, print_dat);
        fmt::print("{}{}\n", damaged == 0 ? "No damage found" : "Damage found in " + counted(damaged, "place"),
                   options.verify ? "." : ". Only the directories were read; --verify parses every record.");
    }
    return damaged == 0 ? Exit::Fine : Exit::Finding;
}

} // namespace

Command add_info_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("info", "Summarise the dats, and check them for damage");
    const auto options = std::make_shared<InfoOptions>();
    command
        ->add_option("--dats,dats", options->dats, "The folder of the dats, or one of them (default: the demo world)")
        ->type_name("DIR");
    command->add_flag("--verify", options->verify, "Parse every record of a known type; exit 1 on damage");
    add_json_flag(*command, options->json);
    return {command, [options] { return run_info(*options); }};
}

} // namespace sweepscope::cli
