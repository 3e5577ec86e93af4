#include "widgets/panels/editing/actor_fields.h"

#include "core/base/error.h"
#include "core/base/overloaded.h"
#include "core/formats/location/place.h"
#include "core/tools/draw/picked_position.h"

namespace sweepscope::ui {
namespace {

constexpr NumberLimits scale_range{0.01, 100};
constexpr NumberLimits radius_range{0.001, 50};
constexpr NumberLimits step_range{0, 100};

FormEntry heading_of_field(Position& position) {
    return number_field("Heading", position.frame.get_heading(), {-360, 360},
                        "Compass degrees: 0 is north and 90 east.",
                        [&position](double degrees) { position.frame.set_heading(static_cast<float>(degrees)); });
}

/// `may_be_none` is for what has spheres of its own to fall back on.
FormEntry setup_field(DatId& setup, bool may_be_none, const FieldContext& context) {
    FormEntry field = id_field("Setup", setup,
                               may_be_none ? "The Setup whose spheres and step heights it has, or 0 for plain spheres."
                                           : "Its Setup or GfxObj.");
    field.kind = EditorKind::Model;
    field.set = [&setup, may_be_none, &world = context.view.world()](const QString& text) {
        const DatId id{parse_id_field(text)};
        const bool needs_no_record = may_be_none && (!id || id == human_setup);
        setup = needs_no_record ? id : world.require_model(id)->id;
    };
    return field;
}

void add_sphere_fields(FormEntries& fields, std::span<Sphere> spheres, std::function<void(std::size_t)> set_count) {
    fields.push_back(choice_field("Spheres", {"1", "2"}, std::ssize(spheres) - 1, "A foot, or a foot and a head.",
                                  [set_count = std::move(set_count)](qsizetype index) { set_count(index + 1); }));
    for (std::size_t i = 0; i < spheres.size(); ++i) {
        const QString name = i == 0 ? "Foot" : "Head";
        fields.push_back(vector_field(name + " at", spheres[i].center, "The sphere's centre, before scaling."));
        fields.push_back(number_field(name + " radius", spheres[i].radius, radius_range, "Before scaling."));
    }
}

std::vector<Sphere> resized_spheres(std::span<const Sphere> spheres, std::size_t count) {
    std::vector<Sphere> resized(spheres.begin(), spheres.end());
    resized.resize(count, {spheres.front().center + unit_z * spheres.front().radius * 1.8f, spheres.front().radius});
    return resized;
}

void add_request_mover_fields(FormEntries& fields, Mover& mover, DatId& setup, const FieldContext& context) {
    fields.push_back(heading_field("Body"));
    fields.push_back(setup_field(setup, true, context));
    fields.push_back(number_field("Scale", mover.scale, scale_range, "Multiplies its spheres."));
    if (!setup) {
        add_sphere_fields(fields, {mover.spheres.data(), mover.sphere_count}, [&mover](std::size_t count) {
            mover.set_spheres(resized_spheres(mover.used_spheres(), count));
        });
        fields.push_back(number_field("Step up", mover.step_up, step_range, "The highest step that it climbs."));
        fields.push_back(number_field("Step down", mover.step_down, step_range, "The deepest step that it follows."));
    }
    fields.push_back(flags_field("Flags", mover.flags, "Retail's ObjectInfo flags."));
    fields.push_back(flags_field("State", mover.state, "Its PhysicsState."));
}

void add_skill_fields(FormEntries& fields, Skills& skills) {
    constexpr NumberLimits skill_range{0, 10000};
    fields.push_back(heading_field("Locomotion"));
    fields.push_back(number_field("Run skill", skills.run, skill_range, "Decides its run rate."));
    fields.push_back(number_field("Jump skill", skills.jump, skill_range, "Decides how high it jumps."));
    fields.push_back(number_field("Burden", skills.burden, {0, 3}, "Encumbrance over capacity: 1 is a full load."));
    fields.push_back(number_field("Walk speed", skills.walk_speed, {0.01, 50},
                                  "In m/s, under constant-root-motion. Retail walks as its animations do."));
    fields.push_back(check_field("Exhausted", skills.exhausted, "At zero stamina both skills count as 0."));
    fields.push_back(check_field("Dual wield", skills.dual_wield, "A jump charges in 0.8 s instead of 1 s."));
    fields.push_back(check_field("Crouched", skills.crouched, "It cannot jump."));
}

void add_mover_shape_fields(FormEntries& fields, ScenarioMover& mover, const FieldContext& context) {
    fields.push_back(heading_field("Body"));
    FormEntry setup = setup_field(mover.setup, true, context);
    setup.set = [&mover, set = setup.set](const QString& text) {
        set(text);
        if (mover.setup) {
            mover.spheres.clear();
        } else if (mover.spheres.empty()) {
            const Mover human = human_mover();
            mover.spheres.assign(human.spheres.begin(), human.spheres.end());
        }
    };
    fields.push_back(setup);
    fields.push_back(number_field("Scale", mover.scale, scale_range, "Multiplies its spheres, steps and speed."));
    if (!mover.setup && !mover.spheres.empty()) {
        add_sphere_fields(fields, mover.spheres,
                          [&mover](std::size_t count) { mover.spheres = resized_spheres(mover.spheres, count); });
    }
    fields.push_back(
        optional_number_field("Step up", mover.step_up, step_range, "Before scaling. Empty for the Setup's."));
    fields.push_back(
        optional_number_field("Step down", mover.step_down, step_range, "Before scaling. Empty for the Setup's."));
    fields.push_back(flags_field("State", mover.state, "Its PhysicsState."));
    fields.push_back(
        flags_field("Weenie", mover.weenie, "What the game object behind it is. Only a creature can walk."));
    fields.push_back(flags_field("Flags", mover.flags, "Added to the ObjectInfo flags of each of its sweeps."));
}

FormEntries mover_fields(ScenarioMover& mover, const FieldContext& context) {
    FormEntries fields{text_field("Name", mover.name, "What the timeline and the explanations call it.")};
    add_position_fields(fields, "Start", mover.position, context);
    fields.push_back(heading_of_field(mover.position));
    add_mover_shape_fields(fields, mover, context);
    if (mover.weenie.has(WeenieFlag::Creature)) {
        add_skill_fields(fields, mover.skills);
    }
    fields.push_back(heading_field("Physics"));
    fields.push_back(
        enum_field("Entry", mover.entry, "Placed finds room as retail does. Forced is exactly as stated."));
    fields.push_back(check_field("Remote", mover.remote, "It follows the positions that a server sends."));
    fields.push_back(vector_field("Velocity", mover.velocity, "At the start, in m/s."));
    fields.push_back(vector_field("Spin", mover.omega, "At the start, in radians a second."));
    fields.push_back(number_field("Friction", mover.friction, {0, 1}, "Retail's default is 0.95."));
    fields.push_back(number_field("Elasticity", mover.elasticity, {0, 0.1}, "Retail's default is 0.05."));
    if (mover.state.has(PhysicsFlag::Missile)) {
        fields.push_back(id_field("Target", mover.target, "A missile with a target passes through other creatures."));
    }
    return fields;
}

FormEntries probe_fields(const Scenario& scenario, Probe& probe, const FieldContext& context) {
    FormEntries fields{text_field("Name", probe.name, "What the timeline calls it.")};
    std::visit(
        Overloaded{[&](SweepProbe& sweep) {
                       add_position_fields(fields, "Start", sweep.request.from, context);
                       add_position_fields(fields, "End", sweep.request.to, context);
                       fields.push_back(
                           check_field("Standing", sweep.standing, "It starts in contact with the ground under it."));
                       add_request_mover_fields(fields, sweep.request.mover, sweep.setup, context);
                   },
                   [&](PlacementProbe& placement) {
                       add_position_fields(fields, "Spot", placement.request.at, context);
                       fields.push_back(heading_of_field(placement.request.at));
                       fields.push_back(
                           check_field("Slide", placement.request.slide, "It may search round the spot for room."));
                       add_request_mover_fields(fields, placement.request.mover, placement.setup, context);
                   },
                   [&](ChaseCamera& camera) {
                       fields.push_back(actor_choice_field("Behind", camera.mover, mover_options(scenario),
                                                           "The mover that it chases."));
                       add_aim_fields(fields, camera.aim);
                   },
                   [&](SightProbe& sight) {
                       fields.push_back(
                           actor_choice_field("From", sight.mover, mover_options(scenario), "The mover that attacks."));
                       fields.push_back(actor_choice_field("Target", sight.target, mover_options(scenario),
                                                           "The mover that it must reach."));
                       fields.push_back(check_field("Melee", sight.melee,
                                                    "Its own body is swept, instead of a missile from head to head."));
                   },
                   [&](FreeCamera& camera) {
                       add_position_fields(fields, "Pivot", camera.pivot, context);
                       add_position_fields(fields, "Eye", camera.sought, context);
                   }},
        probe.kind);
    const NumberLimits ticks{static_cast<double>(scenario.first_tick()), static_cast<double>(scenario.ticks)};
    fields.push_back(optional_number_field("At tick", probe.tick, ticks, "It looks only then. Empty for every tick."));
    return fields;
}

FormEntries spawn_fields(ScenarioSpawn& spawn, const FieldContext& context) {
    FormEntries fields{text_field("Name", spawn.name, "What the explanations call it.")};
    add_position_fields(fields, "Place", spawn.position, context);
    fields.push_back(heading_of_field(spawn.position));
    fields.push_back(setup_field(spawn.setup, false, context));
    fields.push_back(number_field("Scale", spawn.scale, scale_range, "Multiplies its parts and shapes."));
    fields.push_back(flags_field("State", spawn.state, "Its PhysicsState. An open door is Ethereal."));
    fields.push_back(flags_field("Weenie", spawn.weenie, "What the game object behind it is."));
    fields.push_back(
        enum_field("Entry", spawn.entry, "Placed finds room as retail does. Forced is exactly as stated."));
    fields.push_back(
        check_field("Animated", spawn.animated, "Its parts take the motion table's pose, not the placement's."));
    if (spawn.animated) {
        fields.push_back(id_field("Motions", spawn.motion_table, "Its motion table, or 0 for the Setup's own."));
    }
    return fields;
}

} // namespace

void add_position_fields(FormEntries& fields, const QString& name, Position& position, const FieldContext& context) {
    WorldView& view = context.view;
    fields.push_back({EditorKind::Text, name, "A @teleloc string.", to_qt(to_string(position)),
                      [&position, &view](const QString& text) {
                          const Position typed = formats::settle(view, formats::parse_place(text.toStdString()));
                          if (view.cell(typed.cell) == nullptr) {
                              fail("This world has no cell {}", typed.cell);
                          }
                          position = typed;
                      }});
    fields.push_back({EditorKind::Text, name + " xyz", "From the landblock's south-west corner. The cell follows.",
                      to_qt(format_vector(position.frame.origin)), [&position, &view](const QString& text) {
                          position =
                              draw::moved_to(view, position, {position.cell.landblock(), parse_vector_field(text)});
                      }});
}

void add_aim_fields(FormEntries& fields, CameraAim& aim) {
    fields.push_back(
        number_field("Distance", aim.distance, {CameraAim::least_distance, 450}, "From the pivot. Retail's is 2.871."));
    fields.push_back(number_field("Pitch", aim.pitch, {-90, 90}, "Degrees above the level. Retail's is 16.7."));
    fields.push_back(
        number_field("Heading", aim.heading, {-360, 360}, "Degrees clockwise from the way the mover faces."));
    fields.push_back(
        number_field("Stiffness", aim.stiffness, {0, 1}, "How quickly it eases back out. Retail's is 0.45."));
    fields.push_back(check_field("First person", aim.first_person, "The eye is just ahead of the pivot."));
}

std::vector<ActorOption> mover_options(const Scenario& scenario) {
    std::vector<ActorOption> options;
    options.reserve(scenario.movers.size());
    for (const ScenarioMover& mover : scenario.movers) {
        options.push_back({mover.id, to_qt(fmt::format("{} {}", mover.name, mover.id)).simplified()});
    }
    return options;
}

FormEntry actor_choice_field(const QString& name, ObjectId& id, std::vector<ActorOption> options,
                             const QString& tooltip) {
    if (std::ranges::count(options, id, &ActorOption::id) == 0) {
        options.push_back({id, to_qt(to_string(id))});
    }
    QStringList labels;
    for (const ActorOption& option : options) {
        labels << option.label;
    }
    const qsizetype chosen = std::ranges::find(options, id, &ActorOption::id) - options.begin();
    return choice_field(name, labels, chosen, tooltip, [&id, options](qsizetype index) { id = options[index].id; });
}

FormEntries actor_fields(Scenario& scenario, ObjectId actor, const FieldContext& context) {
    if (ScenarioMover* mover = find_by(scenario.movers, actor, &ScenarioMover::id)) {
        return mover_fields(*mover, context);
    }
    if (Probe* probe = find_by(scenario.probes, actor, &Probe::id)) {
        return probe_fields(scenario, *probe, context);
    }
    ScenarioSpawn* spawn = adopt_spawn(scenario, context.run, actor);
    return spawn == nullptr ? FormEntries{} : spawn_fields(*spawn, context);
}

} // namespace sweepscope::ui
