#include "core/formats/json/scenes.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/json/json_array.h"
#include "core/formats/json/value_schemas.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::schema {

template <>
inline constexpr auto fields<Spawn> = std::tuple{
    field("id", &Spawn::id).required(),
    field("name", &Spawn::name),
    field("setup", &Spawn::setup).required(),
    field("position", &Spawn::position).required(),
    field("scale", &Spawn::scale).within(least_scale, most_scale),
    field("state", &Spawn::state),
    field("weenie", &Spawn::weenie),
    field("motionTable", &Spawn::motion_table),
};

} // namespace sweepscope::schema

namespace sweepscope::formats {
namespace {

constexpr std::size_t scene_spawn_limit = 100'000;
constexpr std::uintmax_t scenes_file_limit = 64U << 20;
constexpr std::size_t scenes_suggested = 8;

} // namespace

std::vector<Scene> parse_scenes(std::string_view text, std::string_view origin) {
    const Json json = parse_json(text, origin);
    std::vector<Scene> scenes;
    for (const auto& [name, field] : JsonField(json, origin)["scenes"].members()) {
        Scene& scene = scenes.emplace_back(Scene{name});
        for (const JsonField& spawn : field["spawns"].items(scene_spawn_limit)) {
            scene.spawns.push_back(read_spawn(spawn));
        }
    }
    return scenes;
}

std::vector<Scene> read_scenes(const std::filesystem::path& path) {
    return parse_scenes(read_text_file(path, scenes_file_limit), to_utf8(path));
}

Json to_json(std::span<const Scene> scenes) {
    Json by_name = Json::object();
    for (const Scene& scene : scenes) {
        by_name[scene.name]["spawns"] = json_array(scene.spawns, [](const Spawn& spawn) { return to_json(spawn); });
    }
    return {{"scenes", by_name}};
}

std::span<const Spawn> scene_spawns(std::span<const Scene> scenes, std::string_view name) {
    if (const auto found = std::ranges::find(scenes, name, &Scene::name); found != scenes.end()) {
        return found->spawns;
    }
    if (name == empty_scene) {
        return {};
    }
    std::vector<std::string_view> names{empty_scene};
    for (const Scene& scene : scenes) {
        if (scene.name != empty_scene) {
            names.push_back(scene.name);
        }
    }
    fail("there is no scene {}; {}: {}", excerpt(name),
         scenes.empty() ? "with no scenes file there is only" : "there are",
         fmt::join(nearest_names(name, names, scenes_suggested), ", "));
}

Spawn read_spawn(const JsonField& field) {
    auto spawn = schema::read<Spawn>(field.lenient());
    if (const auto kind = field.find("kind")) {
        spawn.weenie = spawn.weenie | read_kind(*kind);
    }
    spawn.animated = field.find("motionTable").has_value();
    return spawn;
}

Json to_json(const Spawn& spawn) {
    Json json{{"id", to_string(spawn.id)},       {"name", spawn.name},
              {"setup", to_string(spawn.setup)}, {"position", to_json(spawn.position)},
              {"scale", to_json(spawn.scale)},   {"state", to_hex(spawn.state.bits())},
              {"kind", kind_name(spawn.weenie)}};
    for (const auto& [flag, name] : names_of(WeenieFlag{})) {
        if (spawn.weenie.has(flag) && !player_weenie.has(flag)) {
            json["weenie"].push_back(name);
        }
    }
    if (spawn.animated) {
        json["motionTable"] = to_string(spawn.motion_table);
    }
    return json;
}

WeenieFlags read_kind(const JsonField& field) {
    for (const WeenieFlags kind : {WeenieFlags{}, creature_weenie, player_weenie}) {
        if (equals_ignoring_case(field.as_string(), kind_name(kind))) {
            return kind;
        }
    }
    field.fail(fmt::format("expected object, creature or player, found {}", excerpt(field.as_string())));
}

std::string_view kind_name(WeenieFlags weenie) {
    if (weenie.has(WeenieFlag::Player)) {
        return "player";
    }
    return weenie.has(WeenieFlag::Creature) ? "creature" : "object";
}

} // namespace sweepscope::formats
