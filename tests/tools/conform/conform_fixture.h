// What the tests of conform share: the demo world, cases made on it, and the command of an engine with chosen faults.
#pragma once

#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/tools/conform/conformance.h"
#include "core/tools/conform/generator.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace sweepscope::conform {

inline const std::shared_ptr<const OpenedWorld>& demo() {
    static const auto world = open_world({});
    return world;
}

inline std::vector<Case> cases_of(const CaseRecipe& recipe, const std::shared_ptr<const OpenedWorld>& world = demo()) {
    Progress progress;
    return generate(world, recipe, progress).cases;
}

/// Steps across the green, named "case-0" and so on.
inline std::vector<Case> plain_cases(std::size_t count) {
    std::vector<Case> cases;
    for (std::size_t i = 0; i < count; ++i) {
        const Position from{CellId{0x40400013}, Frame({60, 60, 94.5f})};
        const Position to{from.cell, Frame({60.1f + 0.001f * static_cast<float>(i), 61.5f, 94.5f})};
        cases.push_back({fmt::format("case-{}", i), SweepRequest{human_mover(), from, to}});
    }
    return cases;
}

inline EngineOptions fake_engine(std::vector<std::string> faults = {}) {
    std::filesystem::path program = executable_path();
    program.replace_filename("sweepscope-fake-engine" + to_utf8(program.extension()));
    faults.insert(faults.begin(), to_utf8(program));
    return {faults, Seconds(60)};
}

inline Conformance tested(const EngineOptions& engine, std::vector<Case> cases,
                          const std::shared_ptr<const OpenedWorld>& world = demo()) {
    Progress progress;
    return test_engine(engine, std::move(cases), world, {}, progress);
}

} // namespace sweepscope::conform
