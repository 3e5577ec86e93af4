#include "core/tools/repro/touched_parts.h"

#include "core/base/overloaded.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/registration.h"

namespace sweepscope::repro {
namespace {

class FloodRecorder final : public CellListObserver {
public:
    explicit FloodRecorder(std::set<CellId>& cells) : cells_(cells) {}

    void cell_joined(const CellJoined& event) override { cells_.insert(event.cell); }
    void cell_pruned(const CellPruned& /*event*/) override {}

private:
    std::set<CellId>& cells_;
};

void add_neighbours(TouchedParts& footprint, const Cell& cell) {
    if (cell.restriction) {
        footprint.objects.insert(ObjectRef::spawn(cell.restriction));
    }
    if (const EnvCell* room = cell.as_env()) {
        for (const CellPortal& portal : room->portals) {
            footprint.cells.insert(portal.other_cell);
        }
    } else if (const Building* building = cell.as_land()->building) {
        footprint.objects.insert(building->shell.object.ref);
    }
}

void add_landblock(TouchedParts& footprint, const Landblock& block) {
    for (const LandCell& cell : block.land_cells) {
        footprint.cells.insert(cell.id());
    }
    for (const EnvCell& cell : block.env_cells) {
        footprint.cells.insert(cell.id());
    }
    for (const Building& building : block.buildings) {
        footprint.objects.insert(building.shell.object.ref);
    }
    for (const Object& object : block.statics) {
        footprint.objects.insert(object.ref);
    }
}

} // namespace

void TouchedParts::add(const TouchedParts& other) {
    cells.insert(other.cells.begin(), other.cells.end());
    objects.insert(other.objects.begin(), other.objects.end());
}

void TouchedParts::add(const Element& element) {
    if (element.object) {
        objects.insert(*element.object);
    } else if (element.cell) {
        cells.insert(element.cell);
    }
}

SweepObserver* FootprintRecorder::sweep_began(const SweepStart& start, const DynamicObjects& /*objects*/) {
    std::visit(Overloaded{[this](const SweepRequest& sweep) { footprint.cells.insert(sweep.from.cell); },
                          [this](const auto& other) { footprint.cells.insert(other.at.cell); }},
               start.request);
    return this;
}

void FootprintRecorder::on_event(const SweepEvent& event, const SweepState& /*state*/) {
    std::visit(Overloaded{[this](const CellJoined& joined) { footprint.cells.insert(joined.cell); },
                          [this](const CallEntered& call) { footprint.add(call.subject); },
                          [this](const Decision& decision) { footprint.add(decision.element); }, [](const auto&) {}},
               event);
}

// A body can also change cells with no sweep.
bool FootprintRecorder::tick_ended(const State& state) {
    for (const Body& body : state.bodies) {
        footprint.cells.insert(body.position.cell);
        if (const Obstacle* obstacle = state.objects.find(body.id())) {
            footprint.cells.insert(obstacle->cells.begin(), obstacle->cells.end());
        }
    }
    return true;
}

void add_named(TouchedParts& footprint, const Scenario& scenario) {
    const auto add_spawn = [&](ObjectId id) { footprint.objects.insert(ObjectRef::spawn(id)); };
    const auto add_cell = [&](const Position& position) { footprint.cells.insert(position.cell); };
    for (const ScenarioMover& mover : scenario.movers) {
        if (!scenario.start || !scenario.start->find_body(mover.id)) {
            add_cell(mover.position);
        }
    }
    for (const Probe& probe : scenario.probes) {
        if (const auto* camera = std::get_if<FreeCamera>(&probe.kind)) {
            add_cell(camera->pivot);
            add_cell(camera->sought);
        }
    }
    for (const Input& input : scenario.inputs) {
        add_spawn(input.actor);
        std::visit(Overloaded{[&](const input::StickTo& stick) { add_spawn(stick.target); },
                              [&](const input::Teleport& teleport) { add_cell(teleport.position); },
                              [&](const input::ServerPosition& sent) { add_cell(sent.position); }, [](const auto&) {}},
                   input.action);
    }
    for (const Expectation& expectation : scenario.expectations) {
        std::visit(Overloaded{[&](const expect::Hit& hit) { footprint.objects.insert(hit.object); },
                              [&](const expect::Apart& apart) { add_spawn(apart.other); }, [](const auto&) {}},
                   expectation.condition);
    }
}

void add_surroundings(TouchedParts& footprint, WorldView& view, const DynamicObjects& objects) {
    const auto add_neighbours_of_cells = [&] {
        for (const CellId id : std::set(footprint.cells)) {
            if (const Cell* cell = view.cell(id)) {
                add_neighbours(footprint, *cell);
            }
        }
    };
    add_neighbours_of_cells();
    TouchedParts registered;
    FloodRecorder flood(registered.cells);
    for (const ObjectRef& ref : footprint.objects) {
        if (const Obstacle* obstacle = find_obstacle(view, objects, ref)) {
            registered.cells.insert(obstacle->object.position.cell);
            if (ref.source != ObjectSource::Building) {
                calc_cross_cells(view, *obstacle, &flood);
            }
        }
    }
    // A flood enters a room by way of the building that a land cell owns.
    for (const CellId id : registered.cells) {
        const Cell* cell = view.cell(id);
        if (cell && cell->as_land()) {
            add_neighbours(footprint, *cell);
        }
    }
    footprint.add(registered);
    std::erase_if(footprint.cells, [&view](CellId id) { return !view.cell(id); });
}

void add_whole_landblocks(TouchedParts& footprint, const World& world, const Scenario& scenario) {
    std::set<LandblockId> landblocks;
    for (const CellId cell : footprint.cells) {
        const LandblockId id = cell.landblock();
        const bool is_sealed = world.landblock(id)->is_dungeon() && cell.is_indoors();
        std::ranges::copy(is_sealed ? std::vector{id} : landblocks_around(id),
                          std::inserter(landblocks, landblocks.end()));
    }
    for (const LandblockId id : landblocks) {
        add_landblock(footprint, *world.landblock(id));
    }
    for (const Spawn& spawn : scenario.spawns) {
        if (landblocks.contains(spawn.position.cell.landblock())) {
            footprint.objects.insert(ObjectRef::spawn(spawn.id));
        }
    }
}

} // namespace sweepscope::repro
