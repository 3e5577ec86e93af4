#include "core/model/scenario/scenario_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/resources.h"
#include "core/engine/rules/deviations.h"
#include "core/model/scenario/embedded_records.h"
#include "core/model/scenario/motion_schemas.h"
#include "core/model/scenario/recorded_paths.h"
#include "core/model/scenario/script_schemas.h"
#include "core/model/scenario/snapshot_schema.h"

#include <algorithm>

namespace sweepscope {
namespace schema {

/// With forward slashes, whichever system wrote it.
template <>
struct Codec<std::filesystem::path> {
    static std::filesystem::path read(const JsonField& field) {
        std::string text = field.as_string();
        std::ranges::replace(text, '\\', '/');
        return path_from_utf8(text);
    }
    static Json write(const std::filesystem::path& path) {
        const std::u8string text = is_database(path) ? path.u8string() : path.generic_u8string();
        return std::string(text.begin(), text.end());
    }
};

template <>
struct Codec<formats::StandIns> : CodecOf<formats::StandIns, formats::read_stand_ins> {};

template <>
struct Codec<Rules> {
    static Rules read(const JsonField& field) {
        Rules rules;
        for (const JsonField& item : field.items()) {
            const std::string& name = item.as_string();
            rules = item.blaming([&] { return with_deviation(rules, name); });
        }
        return rules;
    }
    static Json write(const Rules& rules) { return active_switches(rules); }
};

template <>
inline constexpr auto fields<StandInBox> =
    std::tuple{field("model", &StandInBox::model).required(), field("size", &StandInBox::size).required()};

template <>
inline constexpr auto fields<StandInGround> = std::tuple{field("landblock", &StandInGround::landblock).required(),
                                                         field("height", &StandInGround::height).required()};

template <>
inline constexpr auto fields<WorldSource> = std::tuple{
    field("useDats", &WorldSource::use_dats),
    field("dats", &WorldSource::dats),
    field("dumps", &WorldSource::dumps),
    field("standIns", &WorldSource::stand_ins),
    field("scenes", &WorldSource::scenes),
    field("scene", &WorldSource::scene),
    field("sql", &WorldSource::sql),
    field("sqlLandblocks", &WorldSource::sql_landblocks),
    field("variation", &WorldSource::variation).within(INT32_MIN, INT32_MAX),
    field("boxes", &WorldSource::boxes),
    field("ground", &WorldSource::ground),
};

template <>
inline constexpr auto fields<ScenarioSpawn> = std::tuple{
    field("id", &ScenarioSpawn::id).required(),
    field("name", &ScenarioSpawn::name),
    field("setup", &ScenarioSpawn::setup).required(),
    field("position", &ScenarioSpawn::position).required(),
    field("scale", &ScenarioSpawn::scale).within(least_scale, most_scale),
    field("state", &ScenarioSpawn::state),
    field("weenie", &ScenarioSpawn::weenie),
    field("animated", &ScenarioSpawn::animated),
    field("motionTable", &ScenarioSpawn::motion_table),
    field("entry", &ScenarioSpawn::entry),
    field("wcid", &ScenarioSpawn::wcid).within(0, UINT32_MAX),
};

template <>
inline constexpr auto fields<ScenarioMover> = std::tuple{
    field("id", &ScenarioMover::id).required(),
    field("name", &ScenarioMover::name),
    field("setup", &ScenarioMover::setup),
    field("spheres", &ScenarioMover::spheres),
    field("stepUp", &ScenarioMover::step_up).within(0, 1000),
    field("stepDown", &ScenarioMover::step_down).within(0, 1000),
    field("scale", &ScenarioMover::scale).within(least_scale, most_scale),
    field("position", &ScenarioMover::position).required(),
    field("entry", &ScenarioMover::entry),
    field("velocity", &ScenarioMover::velocity),
    field("omega", &ScenarioMover::omega),
    field("state", &ScenarioMover::state),
    field("weenie", &ScenarioMover::weenie),
    field("flags", &ScenarioMover::flags),
    field("target", &ScenarioMover::target),
    field("remote", &ScenarioMover::remote),
    field("skills", &ScenarioMover::skills),
    field("motionTable", &ScenarioMover::motion_table),
    field("friction", &ScenarioMover::friction).within(0, 1),
    field("elasticity", &ScenarioMover::elasticity).within(0, 1),
};

template <>
inline constexpr auto fields<Breakpoint> = std::tuple{
    field("on", &Breakpoint::on).required(), field("enabled", &Breakpoint::enabled),
    field("actor", &Breakpoint::actor),      field("call", &Breakpoint::call),
    field("result", &Breakpoint::result),    field("answer", &Breakpoint::answer),
    field("element", &Breakpoint::element),
};

template <>
inline constexpr auto fields<FeedRow> =
    std::tuple{field("time", &FeedRow::time).required().within(0, std::numeric_limits<double>::max()),
               field("id", &FeedRow::id).required(), field("position", &FeedRow::position).required()};

template <>
struct Codec<RecordedPaths> {
    static RecordedPaths read(const JsonField& field) {
        auto rows = schema::read<std::vector<FeedRow>>(field);
        return field.blaming([&] { return make_recorded_paths(std::move(rows)); });
    }
    static Json write(const RecordedPaths& paths) {
        return paths.shared ? schema::write(*paths.shared) : Json::array();
    }
};

template <>
inline constexpr auto fields<Scenario> = std::tuple{
    field("name", &Scenario::name),
    field("description", &Scenario::description),
    field("world", &Scenario::world),
    field("rules", &Scenario::rules),
    field("bug", &Scenario::bug),
    field("ticks", &Scenario::ticks).required().within(0, tick_limit),
    field("tickRate", &Scenario::tick_rate).within(0.5, 1000),
    field("spawns", &Scenario::spawns),
    field("removedSpawns", &Scenario::removed_spawns),
    field("movers", &Scenario::movers),
    field("probes", &Scenario::probes),
    field("inputs", &Scenario::inputs),
    field("expectations", &Scenario::expectations),
    field("breakpoints", &Scenario::breakpoints),
    field("start", &Scenario::start),
    field("recorded", &Scenario::recorded),
};

} // namespace schema

namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_name = "sweepscope-scenario";

void change_paths(WorldSource& source, const std::function<fs::path(const fs::path&)>& change) {
    for (fs::path* path : {&source.dats, &source.dumps, &source.scenes}) {
        *path = path->empty() ? *path : change(*path);
    }
    for (fs::path& path : source.sql) {
        path = is_database(path) ? path : change(path);
    }
}

/// Absolute, with no "." or ".." and no trailing slash.
fs::path tidy_path(const fs::path& path) {
    std::error_code ignored;
    const fs::path normal = fs::absolute(path, ignored).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

/// There is no relative path to another drive.
fs::path path_from(const fs::path& folder, const fs::path& path) {
    const fs::path relative = tidy_path(path).lexically_relative(folder);
    return relative.empty() ? tidy_path(path) : relative;
}

} // namespace

Scenario parse_scenario(std::string_view bytes, const fs::path& path) {
    const std::string origin = to_utf8(path);
    const formats::Json json = formats::parse_json(decode_text(std::string(bytes)), origin);
    const formats::JsonField root(json, origin);
    check_format(root, format_name, scenario_version, "a scenario");

    auto scenario = schema::read_object<Scenario>(root, "format", "version", "records");
    // Version 1 knew no animations, and its inputs are timed for movers that start and stop dead.
    if (root["version"].as_integer(1, scenario_version) == 1) {
        scenario.rules.constant_root_motion = true;
    }
    if (const auto records = root.find("records")) {
        scenario.world.records.source = read_embedded_records(*records, origin.empty() ? "the scenario" : origin);
    }
    change_paths(scenario.world, [&path](const fs::path& given) { return tidy_path(path.parent_path() / given); });
    std::ranges::stable_sort(scenario.inputs, {}, &Input::tick);
    // Listing spheres is enough to ask for them.
    for (std::size_t index = 0; index < scenario.movers.size(); ++index) {
        if (!scenario.movers[index].spheres.empty() && !json["movers"][index].contains("setup")) {
            scenario.movers[index].setup = {};
        }
    }
    return scenario;
}

Scenario load_scenario(const fs::path& path) {
    return parse_scenario(read_file(path), path);
}

std::string scenario_text(const Scenario& scenario, const fs::path& path) {
    Scenario saved = scenario;
    saved.world.records = {};
    change_paths(saved.world, [&path](const fs::path& given) {
        return path.empty() ? tidy_path(given) : path_from(tidy_path(path).parent_path(), given);
    });

    formats::Json json{{"format", format_name}, {"version", scenario_version}};
    schema::write_fields(json, saved);
    for (std::size_t index = 0; index < saved.movers.size(); ++index) {
        if (!saved.movers[index].spheres.empty()) {
            json["movers"][index]["setup"] = to_string(saved.movers[index].setup);
        }
    }
    if (scenario.world.records != EmbeddedRecords{}) {
        json["records"] = write_embedded_records(*scenario.world.records.source);
    }
    return formats::to_document(json);
}

void save_scenario(const Scenario& scenario, const fs::path& path) {
    write_file_atomically(path, scenario_text(scenario, path));
}

bool looks_like_scenario(std::string_view bytes) {
    constexpr std::size_t searched = 4096;
    const std::string head = decode_text(std::string(bytes.substr(0, searched)));
    return head.find(fmt::format("\"{}\"", format_name)) != std::string::npos;
}

std::vector<fs::path> example_paths() {
    std::error_code ignored;
    return is_directory(examples_directory(), ignored) ? files_in(examples_directory(), ".sweep") : Paths();
}

fs::path example_path(std::string_view name) {
    return examples_directory() / path_from_utf8(fmt::format("{}.sweep", name));
}

} // namespace sweepscope
