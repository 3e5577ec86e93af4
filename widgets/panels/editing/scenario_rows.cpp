#include "widgets/panels/editing/scenario_rows.h"

#include "core/base/files.h"
#include "core/model/scenario/anchors.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"

namespace sweepscope::ui {
namespace {

using ScenarioRows = std::vector<ScenarioRow>;

constexpr std::size_t most_rows = 500;

/// Up to most_rows of `count`, about `middle`, with a row that counts what is left out at either end.
ScenarioRows bounded_rows(std::size_t count, std::size_t middle,
                          const std::function<ScenarioRow(std::size_t)>& row_at) {
    const std::size_t last = std::min(count, std::max(middle + most_rows / 2, most_rows));
    const std::size_t first = last - std::min(last, most_rows);
    ScenarioRows rows;
    if (first > 0) {
        rows.push_back({.text = QString("%1 earlier").arg(first), .colour = theme::dim_text});
    }
    for (std::size_t i = first; i < last; ++i) {
        rows.push_back(row_at(i));
    }
    if (last < count) {
        rows.push_back({.text = QString("%1 more").arg(count - last), .colour = theme::dim_text});
    }
    return rows;
}

class RowMaker {
public:
    RowMaker(const Scenario& scenario, const Run& run, Tick tick) : scenario_(scenario), run_(run), tick_(tick) {
        for (const Input& input : scenario.inputs) {
            has_inputs_.insert(input.actor);
        }
    }

    ScenarioRow actor_row(ObjectId id, const std::string& name, const QString& icon) const {
        ScenarioRow row{.key = to_qt(to_string(id)),
                        .text = to_qt(name.empty() ? to_string(id) : name).simplified(),
                        .tooltip = to_qt(fmt::format("{} {}", name, id)),
                        .icon = icon,
                        .item = ScenarioItem::of(id)};
        if (has_inputs_.contains(id)) {
            row.children = [&scenario = scenario_, id, tick = tick_] { return input_rows(scenario, id, tick); };
        }
        return row;
    }

    ScenarioRow mover_row(const ScenarioMover& mover) const {
        const char* own_icon = mover.weenie.has(WeenieFlag::Creature) ? "person-fill" : "arrow-right-circle";
        return actor_row(mover.id, mover.name, mover.remote ? "broadcast" : own_icon);
    }

    ScenarioRow probe_row(const Probe& probe) const {
        constexpr std::array icons{"arrow-right-circle", "bullseye", "camera-video", "camera-video", "binoculars"};
        return actor_row(probe.id, probe.name, icons.at(probe.kind.index()));
    }

    ScenarioRow expectation_row(std::size_t index, bool is_stale) const {
        const Expectation& expectation = scenario_.expectations[index];
        const std::string who = expectation.actor ? actor_label(run_, expectation.actor) : "Every mover";
        const std::string what = describe(expectation.condition) + " " + describe_ticks(expectation);
        ScenarioRow row{.text = to_qt(what),
                        .tooltip = to_qt(fmt::format("{}: {}\n{}", who, what, expectation.note)).trimmed(),
                        .icon = "check2-circle",
                        .colour = theme::good,
                        .item = ScenarioItem::at(ItemKind::Expectation, index),
                        .tick = expectation.from,
                        .mover = expectation.actor};
        const auto failure = std::ranges::find(run_.failures(), index, &Failure::expectation);
        if (!is_stale && failure != run_.failures().end()) {
            row.tooltip += to_qt(fmt::format("\nFailed at tick {}: expected {}, got {}", failure->tick,
                                             failure->expected, failure->actual));
            row.icon = "x-circle-fill";
            row.colour = theme::error;
            row.tick = failure->tick;
            row.mover = failure->actor;
        } else if (is_stale || !run_.coverage().complete() || !run_.error().empty()) {
            row.tooltip += is_stale ? "\nCannot tell: the run is from before the last edit or reload."
                                    : "\nCannot tell: the run is incomplete.";
            row.icon = "question-circle";
            row.colour = theme::changed;
        }
        return row;
    }

    static ScenarioRows input_rows(const Scenario& scenario, ObjectId actor, Tick tick) {
        std::vector<std::size_t> places;
        std::size_t past = 0;
        for (std::size_t i = 0; i < scenario.inputs.size(); ++i) {
            if (scenario.inputs[i].actor == actor) {
                places.push_back(i);
                past += scenario.inputs[i].tick <= tick ? 1 : 0;
            }
        }
        return bounded_rows(places.size(), past, [&](std::size_t i) {
            const Input& input = scenario.inputs[places[i]];
            const QString text = to_qt(fmt::format("{}: {}", input.tick, describe(input.action)));
            return ScenarioRow{.text = text,
                               .tooltip = "Tick " + text,
                               .item = ScenarioItem::at(ItemKind::Input, places[i]),
                               .tick = input.tick,
                               .mover = actor};
        });
    }

    bool has_inputs(ObjectId actor) const { return has_inputs_.contains(actor); }

private:
    const Scenario& scenario_;
    const Run& run_;
    Tick tick_;
    std::set<ObjectId> has_inputs_;
};

ScenarioRow world_row(const Scenario& scenario) {
    const WorldSource& world = scenario.world;
    std::string name = world.dats.empty() ? "Demo world" : to_utf8(world.dats.filename());
    if (!world.use_dats) {
        name = "Embedded records";
    }
    if (!world.dumps.empty()) {
        name = "Dumps in " + to_utf8(world.dumps.filename());
    }
    return {.text = to_qt(world.scene.empty() ? name : name + ", " + world.scene),
            .tooltip = to_qt("The scenario's name, length and scene.\n" + to_utf8(world.dats)).trimmed(),
            .icon = "globe2",
            .item = ScenarioItem{}};
}

} // namespace

std::vector<ScenarioRow> scenario_rows(const Scenario& scenario, const Run& run, Tick tick, bool is_stale) {
    const auto maker = std::make_shared<const RowMaker>(scenario, run, tick);
    ScenarioRows rows{world_row(scenario)};
    const auto add_group = [&rows](const QString& name, std::size_t count, bool unfolded,
                                   std::function<ScenarioRow(std::size_t)> row_at) {
        if (count > 0) {
            rows.push_back(
                {.key = name,
                 .text = QString("%1 (%2)").arg(name).arg(count),
                 .unfolded = unfolded,
                 .children = [count, row_at = std::move(row_at)] { return bounded_rows(count, 0, row_at); }});
        }
    };
    const std::vector<ScenarioSpawn>& spawns = run.cast().spawns;
    add_group("Movers", scenario.movers.size(), true,
              [maker, &scenario](std::size_t i) { return maker->mover_row(scenario.movers[i]); });
    add_group("Probes", scenario.probes.size(), true,
              [maker, &scenario](std::size_t i) { return maker->probe_row(scenario.probes[i]); });
    add_group("Spawns", spawns.size(), false,
              [maker, &spawns](std::size_t i) { return maker->actor_row(spawns[i].id, spawns[i].name, "box"); });
    if (maker->has_inputs({})) {
        rows.push_back({.key = "Stalls", .text = "Stalls", .children = [&scenario, tick] {
                            return RowMaker::input_rows(scenario, {}, tick);
                        }});
    }
    add_group("Expectations", scenario.expectations.size(), true,
              [maker, is_stale](std::size_t i) { return maker->expectation_row(i, is_stale); });
    if (!is_stale && !scenario.expectations.empty() && !run.failures().empty()) {
        rows.back().text =
            QString("Expectations (%1 of %2 fail)").arg(run.failures().size()).arg(scenario.expectations.size());
        rows.back().colour = theme::error;
    }
    return rows;
}

} // namespace sweepscope::ui
