// Runs to export, and the steps that every test of exporting takes.
#pragma once

#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/repro/export.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

namespace sweepscope::repro {

inline sweepscope::Run example_run(std::string_view name) {
    return run_scenario(load_scenario(example_path(name)));
}

inline sweepscope::Run run_with(Scenario scenario, std::string_view deviation) {
    scenario.rules = with_deviation(scenario.rules, deviation);
    return run_scenario(scenario);
}

/// The first tick in which the first mover is blocked by a spawn.
inline Tick first_hit(const sweepscope::Run& run) {
    Tick tick = run.first_tick();
    while (tick < run.last_tick() && run.hits(0, tick).empty()) {
        ++tick;
    }
    return tick;
}

class Exporting : public testing::Test {
protected:
    /// Publishes it under this name in the scratch folder.
    Export exported(const sweepscope::Run& run, const Cut& cut, Format format, const std::string& name) {
        Export result = prepare_export(run, cut, format, at(name), progress);
        result.staging->publish(true);
        return result;
    }

    Scenario exported_fixture(const sweepscope::Run& run, const Cut& cut) {
        exported(run, cut, Format::Fixture, "fixture.sweep");
        return load_scenario(at("fixture.sweep"));
    }

    std::filesystem::path at(const std::string& name) const { return scratch.path() / path_from_utf8(name); }

    test::ScratchFolder scratch;
    Progress progress;
};

} // namespace sweepscope::repro
