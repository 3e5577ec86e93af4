// A scenes file names sets of spawns: {"scenes": {NAME: {"spawns": [...]}}}.
#pragma once

#include "core/engine/world/spawn.h"
#include "core/formats/json/json_field.h"

#include <filesystem>

namespace sweepscope::formats {

/// A query's scene when it names none. Every scenes file has it, whether or not it says so.
inline constexpr std::string_view empty_scene = "empty";

struct Scene {
    std::string name;
    std::vector<Spawn> spawns;
};

std::vector<Scene> parse_scenes(std::string_view text, std::string_view origin);
std::vector<Scene> read_scenes(const std::filesystem::path& path);
Json to_json(std::span<const Scene> scenes);

/// Throws an Error that lists the scenes there are.
std::span<const Spawn> scene_spawns(std::span<const Scene> scenes, std::string_view name);

/// {"id", "name", "setup", "position", "scale", "state", "kind"}, and optionally "weenie" (further flags by name) and
/// "motionTable" (0 for the Setup's own). Other keys are ignored.
Spawn read_spawn(const JsonField& field);
Json to_json(const Spawn& spawn);

/// "object", "creature" or "player".
WeenieFlags read_kind(const JsonField& field);
std::string_view kind_name(WeenieFlags weenie);

} // namespace sweepscope::formats
