#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/formats/json/sweep_query.h"
#include "core/model/scenario/query_answerer.h"
#include "core/tools/conform/engine.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <iostream>

namespace sweepscope::cli {
namespace {

struct QueryOptions {
    WorldOptions world;
    std::string mode;
    unsigned repeat = 1;
    bool json = false;
};

// Lines of stdin that are not blank. One that is too long is cut just past the limit, so that memory stays bounded.
class QueryLines {
public:
    bool next() {
        while (read_line()) {
            if (!trim(line_).empty()) {
                return true;
            }
        }
        return false;
    }

    const std::string& line() const { return line_; }
    std::size_t number() const { return number_; }

private:
    bool read_line() {
        constexpr auto end = std::char_traits<char>::eof();
        std::streambuf& input = *std::cin.rdbuf();
        line_.clear();
        int c = input.sbumpc();
        for (; c != end && c != '\n'; c = input.sbumpc()) {
            if (line_.size() <= query_line_limit) {
                line_ += static_cast<char>(c);
            }
        }
        if (++number_ == 1 && (line_.starts_with("\xFF\xFE") || line_.starts_with("\xFE\xFF"))) {
            fail("stdin is UTF-16; send UTF-8");
        }
        line_ = decode_text(std::move(line_));
        return c != end || !line_.empty();
    }

    std::string line_;
    std::size_t number_ = 0;
};

void serve_queries(QueryAnswerer& answerer, QueryMode mode) {
    const World& world = answerer.sweeper().view().world();
    std::size_t warned = 0;
    for (QueryLines lines; lines.next();) {
        formats::Json answer = answerer.answer(mode, lines.line());
        if (answer.contains("error")) {
            answer["line"] = lines.number();
        }
        print_json(answer);
        for (const std::string& damage : world.damage_met(warned)) {
            print_warning(damage);
            ++warned;
        }
    }
}

struct TimedSweep {
    SweepRequest request;
    std::shared_ptr<const DynamicObjects> objects;
};

// Each is run once as it is read, which loads what it needs.
std::vector<TimedSweep> read_timed_sweeps(QueryAnswerer& answerer) {
    std::vector<TimedSweep> sweeps;
    for (QueryLines lines; lines.next();) {
        try {
            const formats::Json json = formats::parse_json(lines.line());
            const formats::JsonField query(json);
            const SweepRequest request = formats::read_sweep_request(query);
            sweeps.push_back({request, answerer.objects_for(query, request.from.cell.landblock())});
            answerer.sweeper().sweep(request, *sweeps.back().objects);
        } catch (const Error& error) {
            fail("stdin, line {}: {}", lines.number(), error.what());
        }
    }
    if (sweeps.empty()) {
        fail("stdin holds no sweeps to time");
    }
    return sweeps;
}

void time_sweeps(QueryAnswerer& answerer, unsigned passes) {
    const std::vector<TimedSweep> sweeps = read_timed_sweeps(answerer);
    const auto start = std::chrono::steady_clock::now();
    for (unsigned pass = 0; pass < passes; ++pass) {
        for (const auto& [request, objects] : sweeps) {
            answerer.sweeper().sweep(request, *objects);
        }
    }
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    const double each = taken.count() / passes / static_cast<double>(sweeps.size());
    print_json({{"sweeps", sweeps.size()}, {"nsPerSweep", std::round(each * 10) / 10}});
}

// As the engine of `conform`, it loads the world that is under test, unless it is given another.
WorldSource world_under_test(const WorldOptions& given) {
    const auto path_in = [](const char* variable) {
        const char* value = std::getenv(variable); // NOLINT(concurrency-mt-unsafe): there is one thread so far
        return path_from_utf8(value != nullptr ? value : "");
    };
    if (!given.dats.empty() || !given.dumps.empty()) {
        return {};
    }
    return {.dats = path_in(conform::dats_variable), .scenes = path_in(conform::scenes_variable)};
}

Exit run_query(const QueryOptions& options) {
    std::ios::sync_with_stdio(false);
    const auto world = options.world.open(world_under_test(options.world));
    QueryAnswerer answerer(world, options.world.rules());
    if (const auto mode = from_name<QueryMode>(options.mode)) {
        serve_queries(answerer, *mode);
    } else {
        time_sweeps(answerer, options.repeat);
    }
    print_sql_warnings(*world);
    return Exit::Fine;
}

} // namespace

Command add_query_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("query", "Answer JSON lines from stdin, one line each");
    const auto options = std::make_shared<QueryOptions>();
    std::vector<std::string> modes;
    for (const Named<QueryMode>& mode : names_of(QueryMode{})) {
        modes.emplace_back(mode.name);
    }
    modes.emplace_back("bench");
    command->add_option("MODE", options->mode, "What the lines ask; bench times sweep lines instead")
        ->required()
        ->check(CLI::IsMember(modes, CLI::ignore_case));
    command->add_option("--repeat", options->repeat, "With bench: the number of timed passes (default: 1)")
        ->check(CLI::Range(1U, 1'000'000U));
    add_world_options(*command, options->world);
    add_json_flag(*command, options->json);
    return {command, [options] { return run_query(*options); }};
}

} // namespace sweepscope::cli
