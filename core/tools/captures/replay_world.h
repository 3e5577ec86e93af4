// A ReplayWorld is what a capture is replayed in: a world, the spawns of its scenes, and the rules that count as right.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/model/scenario/scenario.h"

#include <map>

namespace sweepscope::captures {

struct ReplayOptions {
    WorldSource world;
    Rules rules;
    /// Added to the world for the records that name no scene.
    std::vector<ScenarioSpawn> spawns;
    /// How far a recorded number may be from the engine's. A format whose numbers are rounded allows more.
    double tolerance = formats::answer_tolerance;
    /// The user's answers to what a format leaves open, by the keys of Reading::assumed: {"era", "early"}.
    std::map<std::string, std::string, std::less<>> choices;

    bool operator==(const ReplayOptions&) const = default;
};

/// `source` with what lies beside the capture NAME.jsonl: NAME.scenes.json unless it names scenes of its own, and the
/// dumps of that folder unless it names dumps.
WorldSource with_files_beside(const std::filesystem::path& capture, WorldSource source);

/// Any thread may use it at any time.
class ReplayWorld {
public:
    /// With dumps, `floors` fill in what they lack, unless the options have floors of their own. What `previous` has
    /// open is reused. Throws Error if something cannot be read.
    explicit ReplayWorld(ReplayOptions options, std::span<const formats::StandInFloor> floors = {},
                         const OpenedWorld* previous = nullptr);

    /// As they were given.
    const ReplayOptions& options() const { return options_; }
    /// Its source has the floors that are in use.
    const std::shared_ptr<const OpenedWorld>& opened() const { return opened_; }

    /// What stands round a record, which may name its own scene. Throws Error if that needs a scenes file.
    Surroundings surroundings(const std::optional<std::string>& scene) const;
    /// For records that name no scene. Unless the source names one, a record has the scene "from-N" with the greatest N
    /// that is not past its tick, if there is any.
    Surroundings surroundings_at(std::int64_t tick) const;

    /// This world and these rules, with the surroundings as far as the world can supply them.
    Scenario empty_scenario(const Surroundings& surroundings) const;

private:
    ReplayOptions options_;
    std::shared_ptr<const OpenedWorld> opened_;
    std::map<std::int64_t, std::string> scenes_by_tick_;
    std::shared_ptr<const std::vector<ScenarioSpawn>> added_spawns_;
};

} // namespace sweepscope::captures
