// Captures written by the engine itself, as another engine with some bug would have written them.
#pragma once

#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/formats/json/sweep_query.h"
#include "core/formats/openac/resolve_sweep.h"
#include "tests/support/paths.h"
#include "tests/support/test_world.h"

#include <nlohmann/json.hpp>

namespace sweepscope::test {

/// The reference cases of a mode, such as "sweep", whose names hold `fragment`. Each has retail's answer.
inline std::vector<formats::Json> reference_cases(std::string_view mode, std::string_view fragment = {}) {
    const std::string text = read_file(reference_directory() / "cases" / fmt::format("{}.jsonl", mode));
    std::vector<formats::Json> cases;
    for (const std::string_view line : split(trim(text), '\n')) {
        if (line.substr(0, line.find(',')).find(fragment) != std::string_view::npos) {
            cases.push_back(formats::Json::parse(line));
        }
    }
    return cases;
}

/// One line of an OpenAC capture, with its newline.
inline std::string resolve_line(Sweeper& sweeper, const SweepRequest& request, std::int64_t tick,
                                const DynamicObjects& objects = {}) {
    std::vector<std::string> warnings;
    const SweepResult& result = sweeper.sweep(request, objects);
    return formats::write_resolve_record(formats::make_resolve_record(request, result, tick, warnings)) + '\n';
}

/// A query with the sweeper's answer under "expect".
inline formats::Json answered_query(Sweeper& sweeper, const SweepRequest& request, const DynamicObjects& objects = {}) {
    formats::Json query = formats::to_json(request);
    query["expect"] = formats::answer_sweep(sweeper, request, objects, true);
    return query;
}

/// An OpenAC capture of humans on the demo cottage's cellar ramp, by a client with these rules.
inline std::string cellar_capture(const Rules& rules) {
    WorldView view(*demo_world(), rules);
    Sweeper sweeper(view);
    std::string capture;
    std::int64_t tick = 0;
    for (const formats::Json& query : reference_cases("sweep", "cellar")) {
        const SweepRequest request = formats::read_sweep_request(formats::JsonField(query));
        if (request.mover.spheres == human_mover().spheres && request.mover.scale == 1 && request.contact &&
            request.mover.flags.has(MoverFlag::Contact) && request.from.cell == CellId{0x40400105}) {
            capture += resolve_line(sweeper, request, tick++);
        }
    }
    return capture;
}

} // namespace sweepscope::test
