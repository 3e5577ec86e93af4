#include "core/tools/audit/findings_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/json/value_schemas.h"
#include "core/formats/report/baseline.h"
#include "core/formats/report/report.h"
#include "core/model/scenario/scenario_file.h"

#include <nlohmann/json.hpp>

#include <set>

namespace sweepscope::schema {

template <>
inline constexpr auto fields<audit::Finding> = std::tuple{
    field("kind", &audit::Finding::kind).required(),
    field("severity", &audit::Finding::severity).required(),
    field("cell", &audit::Finding::cell).required(),
    field("where", &audit::Finding::where).required(),
    field("message", &audit::Finding::message).required(),
    field("element", &audit::Finding::element),
    field("outline", &audit::Finding::outline),
    field("needs", &audit::Finding::unnamed),
};

} // namespace sweepscope::schema

namespace sweepscope::audit {
namespace {

constexpr std::string_view findings_format = "sweepscope-findings";

bool is_audit_report(const formats::JsonField& root) {
    const auto command = root.find("command");
    return root["format"].as_string() == formats::report_format && command && command->as_string() == "audit";
}

void check_version(const formats::JsonField& root) {
    if (const auto format = root.find("format");
        format && format->as_string() != findings_format && !is_audit_report(root)) {
        format->fail(fmt::format("this is {}, not a file of findings", excerpt(format->as_string())));
    }
    if (const auto version = root.find("version"); version && version->as_integer(1, INT32_MAX) > findings_version) {
        version->fail(
            fmt::format("this Sweepscope reads findings up to version {}; use a newer one", findings_version));
    }
}

/// Empties the paths, and says which there were.
Flags<WorldPart> take_paths(WorldSource& world) {
    Flags<WorldPart> taken;
    taken.set(WorldPart::Dats, !std::exchange(world.dats, {}).empty());
    taken.set(WorldPart::Dumps, !std::exchange(world.dumps, {}).empty());
    taken.set(WorldPart::Scenes, !std::exchange(world.scenes, {}).empty());
    taken.set(WorldPart::Spawns, !std::exchange(world.sql, {}).empty());
    return taken;
}

/// Nothing is there, or just what would be written.
bool is_free_for(const std::filesystem::path& path, std::string_view text) {
    std::error_code ignored;
    return !std::filesystem::exists(std::filesystem::symlink_status(path, ignored)) ||
           (std::filesystem::file_size(path, ignored) == text.size() && read_file(path) == text);
}

} // namespace

formats::Json to_json(const Finding& finding) {
    return schema::write(Finding{finding.kind, finding.severity, finding.cell, finding.where,
                                 formats::without_folders(finding.message), finding.element});
}

formats::Json to_stored_json(const Finding& finding) {
    Finding stored = finding;
    stored.message = formats::without_folders(finding.message);
    std::erase_if(stored.outline, [](const Corners& piece) { return piece.size() < 3; });
    if (!finding.scenario) {
        return schema::write(stored);
    }
    Scenario scenario = *finding.scenario;
    stored.unnamed = finding.unnamed | take_paths(scenario.world);
    formats::Json json = schema::write(stored);
    json["scenario"] = formats::parse_json(scenario_text(scenario, {}));
    return json;
}

Finding read_finding(const formats::JsonField& field, const std::filesystem::path& file) {
    auto finding = schema::read<Finding>(field.lenient());
    if (std::ranges::any_of(finding.outline, [](const Corners& piece) { return piece.size() < 3; })) {
        field["outline"].fail("a polygon needs at least three corners");
    }
    if (const auto scenario = field.find("scenario")) {
        finding.scenario = std::make_shared<const Scenario>(
            scenario->blaming([&] { return parse_scenario(formats::to_line(scenario->json()), file); }));
    }
    return finding;
}

Findings parse_findings(std::string_view bytes, const std::filesystem::path& path) {
    const std::string origin = to_utf8(path);
    const formats::Json json = formats::parse_json(decode_text(std::string(bytes)), origin);
    const formats::JsonField root(json, origin);
    check_version(root);
    Findings findings;
    for (const formats::JsonField& field : root["findings"].items(findings_limit)) {
        findings.push_back(read_finding(field, path));
    }
    return findings;
}

Findings load_findings(const std::filesystem::path& path) {
    return parse_findings(read_file(path), path);
}

Scenario scenario_of(const Finding& finding, const WorldSource& world) {
    Scenario scenario = *finding.scenario;
    const auto supply = [&](WorldPart part, auto member) {
        if (!finding.unnamed.has(part)) {
            return;
        }
        if ((world.*member).empty()) {
            fail("A file of findings does not say where the {0} were. Open the {0} that were audited, and try again.",
                 name_of(part));
        }
        scenario.world.*member = world.*member;
    };
    supply(WorldPart::Dats, &WorldSource::dats);
    supply(WorldPart::Dumps, &WorldSource::dumps);
    supply(WorldPart::Scenes, &WorldSource::scenes);
    supply(WorldPart::Spawns, &WorldSource::sql);
    return scenario;
}

void save_findings(const Findings& findings, const std::filesystem::path& path) {
    formats::Json json{
        {"format", findings_format}, {"version", findings_version}, {"findings", formats::Json::array()}};
    for (const Finding& finding : findings) {
        json["findings"].push_back(to_stored_json(finding));
    }
    write_file_atomically(path, formats::to_document(json));
}

bool looks_like_findings(std::string_view bytes) {
    const std::string head = decode_text(std::string(bytes.substr(0, 256)));
    return head.find(findings_format) != std::string::npos || head.find(R"("findings")") != std::string::npos;
}

std::vector<std::filesystem::path> save_scenarios(const Findings& findings, const WorldSource& world,
                                                  const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        fail("{}: cannot be made: {}", to_utf8(folder), error.message());
    }
    std::vector<std::filesystem::path> paths(findings.size());
    std::set<std::filesystem::path> taken;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        if (!findings[i].scenario) {
            continue;
        }
        const std::string name = fmt::format("{}-{}", name_of(findings[i].kind), findings[i].cell);
        std::filesystem::path& path = paths[i] = folder / (name + ".sweep");
        const std::string text = scenario_text(scenario_of(findings[i], world), path);
        for (int number = 2; taken.contains(path) || !is_free_for(path, text); ++number) {
            path = folder / fmt::format("{}-{}.sweep", name, number);
        }
        taken.insert(path);
        if (!std::filesystem::exists(path, error)) {
            write_file_atomically(path, text);
        }
    }
    return paths;
}

} // namespace sweepscope::audit
