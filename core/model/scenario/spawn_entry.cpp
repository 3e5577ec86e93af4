#include "core/engine/motion/placement.h"
#include "core/model/scenario/spawn_store.h"

#include <algorithm>
#include <utility>

namespace sweepscope {
namespace {

void place_spawn(const Stage& stage, Cast& cast, const ScenarioSpawn& spawn) {
    Body body = make_body(stage.objects.find(spawn.id)->object);
    if (enter_world(stage, body) != SetPositionResult::OK || !body.in_cell) {
        cast.warnings.push_back(fmt::format("spawn {} {} does not fit where it is stated, and was forced there",
                                            spawn.id, excerpt(spawn.name)));
        stage.objects.set_position(spawn.id, spawn.position);
        stage.objects.calc_cross_cells(stage.view(), spawn.id);
    }
}

void require_elbow_room(const DynamicObjects& objects, CellId cell) {
    // Each placement tries many spots against all that are there, so a heap of them would take quadratic time.
    constexpr std::size_t most_company = 1000;
    if (objects.shadows(cell).size() > most_company) {
        fail("cell {} has more than the limit of {} objects to be placed among", cell, most_company);
    }
}

} // namespace

void Cast::require_stated_spawns() const {
    if (const Lack* lack = find_by(lacks, true, &Lack::stated)) {
        fail("{}", lack->message);
    }
}

Cast enter_spawns(WorldView& view, GatheredSpawns gathered) {
    Cast cast;
    cast.lacks = std::move(gathered.lacks);
    cast.unplaced = std::move(gathered.unplaced);
    Sweeper sweeper(view);
    std::vector<ObjectId> forced; // and not yet registered
    for (ScenarioSpawn& spawn : gathered.spawns) {
        if (spawn.entry == EntryMode::Placed) {
            cast.objects.register_new(view, std::exchange(forced, {}));
        }
        LackKind doubt = LackKind::MissingModel;
        try {
            Object object = make_object(view.world(), spawn);
            doubt = LackKind::MissingCell;
            view.require_cell(spawn.position.cell);
            doubt = LackKind::Damage;
            cast.objects.add(std::move(object), view.rules());
            if (spawn.entry == EntryMode::Forced) {
                forced.push_back(spawn.id);
            } else {
                require_elbow_room(cast.objects, spawn.position.cell);
                place_spawn({sweeper, cast.objects}, cast, spawn);
            }
            cast.spawns.push_back(std::move(spawn));
        } catch (const Error& error) {
            cast.lacks.emplace_back(lack_of(spawn, doubt, error.what())).stated = true;
        }
    }
    cast.objects.register_new(view, forced);
    return cast;
}

} // namespace sweepscope
