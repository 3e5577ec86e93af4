#include "widgets/panels/editing/item_fields.h"

#include "core/base/error.h"
#include "core/base/overloaded.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/edits.h"

#include <QRegularExpression>

#include <fmt/ranges.h>

namespace sweepscope::ui {
namespace {

constexpr NumberLimits any_length{0, 100000};

NumberLimits ticks_from(Tick first) {
    return {static_cast<double>(first), tick_limit};
}

/// The last tick that an input, a probe or an expectation names.
Tick last_tick_used(const Scenario& scenario) {
    Tick last = scenario.inputs.empty() ? scenario.first_tick() : scenario.inputs.back().tick;
    for (const Probe& probe : scenario.probes) {
        last = std::max(last, probe.tick.value_or(0));
    }
    for (const Expectation& expectation : scenario.expectations) {
        last = std::max({last, expectation.from.value_or(0), expectation.to.value_or(0)});
    }
    return last;
}

/// Offers fresh values of a variant by name.
template <class Variant>
FormEntry kind_field(Variant& value, std::vector<std::pair<QString, Variant>> kinds, const QString& tooltip) {
    QStringList names;
    qsizetype chosen = -1;
    for (const auto& [name, kind] : kinds) {
        chosen = kind.index() == value.index() ? names.size() : chosen;
        names << name;
    }
    return choice_field("Kind", names, chosen, tooltip, [&value, kinds = std::move(kinds)](qsizetype index) {
        if (kinds[index].second.index() != value.index()) {
            value = kinds[index].second;
        }
    });
}

FormEntries scenario_fields(Scenario& scenario, const FieldContext& context) {
    FormEntries fields{heading_field("Scenario"), text_field("Name", scenario.name, "For reports."),
                       text_field("About", scenario.description, "A description, shown above the scenario's tree."),
                       number_field("Ticks", scenario.ticks, ticks_from(last_tick_used(scenario)), "The last tick."),
                       number_field("Tick rate", scenario.tick_rate, {1, 1000},
                                    "Frames a second. Physics runs at most 30 times a second.")};
    QStringList scenes{"none"};
    for (const formats::Scene& scene : *context.run.opened_world()->scenes) {
        scenes << to_qt(scene.name);
    }
    if (scenes.size() > 1) {
        fields.push_back(
            choice_field("Scene", scenes, std::max<qsizetype>(0, scenes.indexOf(to_qt(scenario.world.scene))),
                         "The set of spawns to take from the scenes file.", [&scenario, scenes](qsizetype index) {
                             scenario.world.scene = index == 0 ? "" : scenes[index].toStdString();
                         }));
    }
    return fields;
}

std::vector<std::pair<QString, Action>> actions_for(const Scenario& scenario, const Input& edited, const Run& run) {
    if (!edited.actor) {
        return {{"Stall", input::Stall{}}};
    }
    if (scenario.find_probe(edited.actor) != nullptr) {
        return {{"Aim", input::Aim{}}};
    }
    const ScenarioMover* mover = scenario.find_mover(edited.actor);
    if (mover == nullptr) {
        const ScenarioSpawn* spawn = stated_spawn(scenario, run, edited.actor);
        return {{"Move door", input::MoveDoor{}},
                {"Set state", input::SetState{spawn ? spawn->state : PhysicsState{}}}};
    }
    return {{"Hold keys", input::Hold{}},
            {"Jump", input::Jump{}},
            {"Face", input::Face{}},
            {"Set velocity", input::SetVelocity{}},
            {"Teleport", input::Teleport{mover->position}},
            {"Set state", input::SetState{mover->state}},
            {"Server position", input::ServerPosition{mover->position}},
            {"Stick to", input::StickTo{scenario.movers.front().id}}};
}

FormEntries input_fields(const Scenario& scenario, Input& edited, const FieldContext& context) {
    FormEntries fields{heading_field("Input"),
                       number_field("Tick", edited.tick, ticks_from(scenario.first_tick() + 1),
                                    "It applies at the start of this tick."),
                       kind_field(edited.action, actions_for(scenario, edited, context.run), "What is done.")};
    const auto add = [&fields](FormEntry field) { fields.push_back(std::move(field)); };
    std::visit(
        Overloaded{
            [&](input::Hold& hold) { add(flags_field("Keys", hold.keys, "The keys held from then on.")); },
            [&](input::Jump& jump) {
                add(number_field("Extent", jump.extent, {0, 1}, "How far the jump is charged."));
            },
            [&](input::Face& face) { add(number_field("Heading", face.heading, {-360, 360}, "Compass degrees.")); },
            [&](input::SetVelocity& set) { add(vector_field("Velocity", set.velocity, "In m/s.")); },
            [&](input::Teleport& teleport) { add_position_fields(fields, "To", teleport.position, context); },
            [&](input::SetState& set) {
                add(flags_field("State", set.state, "Written with no test, as by a server."));
            },
            [&](input::MoveDoor& door) { add(check_field("Open", door.open, "Otherwise it closes.")); },
            [&](input::ServerPosition& sent) {
                add_position_fields(fields, "At", sent.position, context);
                add(check_field("Contact", sent.has_contact, "Retail ignores a position that has none."));
                add(check_field("Teleport", sent.teleport, "Its teleport stamp is new."));
            },
            [&](input::StickTo& stick) {
                add(actor_choice_field("Target", stick.target, mover_options(scenario), "For one second."));
            },
            [&](input::Aim& aim) { add_aim_fields(fields, aim.aim); },
            [&](input::Stall& stall) {
                add(number_field("Seconds", stall.seconds, {0, 60}, "The frame takes this much longer."));
            }},
        edited.action);
    return fields;
}

FormEntry cells_field(std::vector<CellId>& cells) {
    return {EditorKind::Text, "Cells", "Any of these will do. 0 is no cell.",
            to_qt(fmt::format("{}", fmt::join(cells, " "))), [&cells](const QString& text) {
                static const QRegularExpression separators(R"([\s,;]+)");
                std::vector<CellId> typed;
                for (const QString& word : text.trimmed().split(separators)) {
                    typed.push_back({parse_id_field(word)});
                }
                cells = std::move(typed);
            }};
}

FormEntry object_field(ObjectRef& object) {
    return {EditorKind::Text, "Object", "A guid, or a name such as static/0x40400105/2 or building/0x4040FFFF/0.",
            to_qt(object.id() ? to_string(object.id()) : to_string(Element::of(object))),
            [&object](const QString& text) {
                const std::optional<Element> element = parse_element(text.toStdString());
                object = element && element->object ? *element->object : ObjectRef::spawn({parse_id_field(text)});
            }};
}

void add_range_fields(FormEntries& fields, expect::Range& range, const QString& unit) {
    const NumberLimits below{0, range.most.value_or(any_length.most)};
    const NumberLimits above{range.least.value_or(0), any_length.most};
    fields.push_back(optional_number_field("At least", range.least, below, "In " + unit + ". Empty for no limit."));
    fields.push_back(optional_number_field("At most", range.most, above, "In " + unit + ". Empty for no limit."));
}

std::vector<std::pair<QString, Condition>> conditions_for(const Expectation& edited, const Run& run) {
    const std::optional<std::size_t> track = run.find_track(edited.actor);
    const Sample sample = track ? run.sample(*track, edited.from.value_or(run.first_tick())) : Sample{};
    const ObjectId some_object = run.cast().spawns.empty() ? edited.actor : run.cast().spawns.front().id;
    return {{"In cell", expect::InCell{{sample.cell}}},
            {"In box", expect::InBox{sample.cell.landblock(), Box::around(sample.origin, 0.5f)}},
            {"In contact", expect::InContact{}},
            {"Hit", expect::Hit{ObjectRef::spawn(some_object)}},
            {"Apart", expect::Apart{.distance = {.least = 1}}},
            {"Speed", expect::Speed{{.least = 0}}},
            {"Pull-in", expect::PullIn{{.most = 0}}},
            {"Result", expect::Result{sample.result}}};
}

FormEntries expectation_fields(const Scenario& scenario, Expectation& edited, const FieldContext& context) {
    const auto tick = [](Tick value) { return static_cast<double>(value); };
    const NumberLimits from{tick(scenario.first_tick()), tick(edited.to.value_or(scenario.ticks))};
    const NumberLimits to{tick(edited.from.value_or(scenario.first_tick())), tick(scenario.ticks)};
    FormEntries fields{heading_field("Expectation"),
                       kind_field(edited.condition, conditions_for(edited, context.run), "What must be true.")};
    std::visit(Overloaded{[&](expect::InCell& in) { fields.push_back(cells_field(in.cells)); },
                          [&](expect::InBox& in) {
                              fields.push_back(vector_field("Lowest", in.box.min, "The box's least x, y and z."));
                              fields.push_back(vector_field("Highest", in.box.max, "The box's greatest x, y and z."));
                          },
                          [&](expect::InContact& in) {
                              fields.push_back(check_field("Contact", in.contact, "Otherwise it must be in the air."));
                          },
                          [&](expect::Hit& hit) {
                              fields.push_back(object_field(hit.object));
                              fields.push_back(check_field("Is hit", hit.hit, "Otherwise it must never be hit."));
                          },
                          [&](expect::Apart& apart) {
                              std::vector<ActorOption> others = mover_options(scenario);
                              others.insert(others.begin(), {ObjectId{}, "The nearest mover"});
                              fields.push_back(
                                  actor_choice_field("Other", apart.other, others, "Measured between origins."));
                              add_range_fields(fields, apart.distance, "metres");
                          },
                          [&](expect::Speed& speed) { add_range_fields(fields, speed.speed, "m/s"); },
                          [&](expect::PullIn& pull) { add_range_fields(fields, pull.distance, "metres"); },
                          [&](expect::Result& result) {
                              fields.push_back(enum_field("Result", result.result, "The tick in one word."));
                          }},
               edited.condition);
    fields.push_back(optional_number_field("From tick", edited.from, from, "Empty for the start of the run."));
    fields.push_back(optional_number_field("To tick", edited.to, to, "Empty for the end of the run."));
    fields.push_back(text_field("Note", edited.note, "Why it matters, for the report."));
    return fields;
}

QString actor_heading(const Scenario& scenario, ObjectId actor) {
    const char* kind = scenario.find_probe(actor) != nullptr ? "Probe" : "Spawn";
    return to_qt(fmt::format("{} {}", scenario.find_mover(actor) != nullptr ? "Mover" : kind, actor));
}

} // namespace

FormEntries item_fields(Scenario& scenario, const ScenarioItem& item, const FieldContext& context) {
    switch (item.kind) {
    case ItemKind::Scenario:
        return scenario_fields(scenario, context);
    case ItemKind::Input:
        return input_fields(scenario, scenario.inputs.at(item.key), context);
    case ItemKind::Expectation:
        return expectation_fields(scenario, scenario.expectations.at(item.key), context);
    case ItemKind::Actor:
        break;
    }
    FormEntries fields = actor_fields(scenario, item.actor(), context);
    if (!fields.empty()) {
        fields.insert(fields.begin(), heading_field(actor_heading(scenario, item.actor())));
    }
    return fields;
}

ScenarioItem set_field(Scenario& scenario, const ScenarioItem& item, const QString& name, const QString& value,
                       const FieldContext& context) {
    const FormEntries fields = item_fields(scenario, item, context);
    const auto field =
        std::ranges::find_if(fields, [&name](const FormEntry& other) { return other.name == name && other.set; });
    if (field == fields.end()) {
        return item;
    }
    const Tick tick_before = item.kind == ItemKind::Input ? scenario.inputs[item.key].tick : 0;
    field->set(value);

    if (scenario.find_mover(item.actor()) != nullptr && name != "Name") {
        forget_start_state(scenario, item.actor());
    }
    if (item.kind != ItemKind::Input || scenario.inputs[item.key].tick == tick_before) {
        return item;
    }
    const Input moved = scenario.inputs[item.key];
    scenario.inputs.erase(scenario.inputs.begin() + item.key);
    add_input(scenario, moved);
    const auto after = std::ranges::upper_bound(scenario.inputs, moved.tick, {}, &Input::tick);
    return ScenarioItem::at(ItemKind::Input, after - scenario.inputs.begin() - 1);
}

} // namespace sweepscope::ui
