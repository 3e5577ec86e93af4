// A Setting is what a capture is replayed in: a world, the spawns of its scenes, and the rules that count as right.
#pragma once

#include "core/engine/rules/deviations.h"
#include "core/formats/json/scenes.h"
#include "core/formats/openac/resolve_sweep.h"
#include "core/model/scenario/simulation.h"

#include <map>

namespace sweepscope::captures {

struct ReplayOptions {
    WorldSource world;
    Rules rules;
    /// How OpenAC's records are read. With none, the likely era of each is tried first, and then the other.
    std::optional<formats::Era> era;
    /// Added to the world for the records that name no scene.
    std::vector<ScenarioSpawn> spawns;

    bool operator==(const ReplayOptions&) const = default;
};

/// `source` with NAME.scenes.json as its scenes file, if that lies beside the capture NAME.jsonl and `source` names no
/// scenes file and no scene.
WorldSource with_own_scenes(const std::filesystem::path& capture, WorldSource source);

/// Any thread may use it at any time.
class Setting {
public:
    /// With dumps, `floors` fill in what they lack, unless the options have floors of their own. What `previous` has
    /// open is reused. Throws Error if something cannot be read.
    explicit Setting(ReplayOptions options, std::span<const formats::StandInFloor> floors = {},
                     const OpenedWorld* previous = nullptr);

    /// As they were given.
    const ReplayOptions& options() const { return options_; }
    /// Its source has the floors that are in use.
    const std::shared_ptr<const OpenedWorld>& opened() const { return opened_; }
    const World& world() const { return *opened_->world; }

    /// OpenAC's records name no scene. Unless the source names one, a record has the scene "from-N" with the greatest N
    /// that is not past its tick, if there is any.
    std::optional<std::string> scene_at(std::int64_t tick) const;

    /// The world, the spawns and the rules for a record, which may name its own scene.
    Scenario empty_scenario(const std::optional<std::string>& scene) const;

    /// What stands round a record, which may name its own scene. Throws Error if that needs a scenes file.
    Surroundings surroundings(const std::optional<std::string>& scene) const;
    /// The scene came with the capture, and may name more than the dumps have.
    bool may_lack_spawns(const std::optional<std::string>& scene) const;

private:
    ReplayOptions options_;
    std::shared_ptr<const OpenedWorld> opened_;
    std::map<std::int64_t, std::string> scenes_by_tick_;
    std::shared_ptr<const std::vector<ScenarioSpawn>> added_spawns_;
};

} // namespace sweepscope::captures
