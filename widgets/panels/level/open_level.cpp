#include "widgets/panels/level/open_level.h"

#include "core/model/scenario/spawn_edits.h"
#include "core/model/trace/derived.h"
#include "widgets/model/document.h"

#include <QUndoStack>

namespace sweepscope::ui {

inspect::Level level_of(const Document& document) {
    const std::shared_ptr<const Run> run = document.run();
    const std::shared_ptr<const State> state = document.state();
    std::map<ObjectId, std::string> names;
    for (const ScenarioSpawn& spawn : run->cast().spawns) {
        names[spawn.id] = spawn.name;
    }
    for (const ScenarioSpawn& spawn : run->cast().unplaced) {
        names.emplace(spawn.id, spawn.name);
    }
    for (const Track& track : run->tracks()) {
        names[track.id] = track.name;
    }
    return {.world = document.world(),
            .rules = run->scenario().rules,
            .objects = {state, &state->objects},
            .names = std::make_shared<const std::map<ObjectId, std::string>>(std::move(names)),
            .database = edited_database(*run->opened_world(), run->scenario())};
}

bool has_current_world(const Document& document) {
    return document.run() && !document.is_opening() && document.run()->scenario().world == document.scenario().world;
}

void change_world_source(Document& document, const QString& name, const std::function<void(WorldSource&)>& change) {
    const Scenario& scenario = document.scenario();
    const bool only_looking = document.path().empty() && !document.is_modified() &&
                              document.undo_stack().count() == 0 && scenario.movers.empty() && scenario.probes.empty();
    if (!only_looking) {
        document.edit(name, [&change](Scenario& edited) { change(edited.world); });
        // The same files may have been opened again, which is no edit.
        document.reload(Reread::IfChanged);
        return;
    }
    Scenario changed = scenario;
    change(changed.world);
    document.open(
        std::move(changed),
        {.title = document.run() ? document.title() : "Demo world", .keep_camera = true, .keep_layout = true});
}

} // namespace sweepscope::ui
