#include "app/cli/packet_spawns.h"

#include "core/base/files.h"
#include "core/base/packed_file.h"
#include "core/formats/content/spawn_placement.h"
#include "core/formats/json/coverage_json.h"
#include "core/formats/json/json_values.h"
#include "core/tools/captures/capture_format.h"
#include "core/tools/captures/packet_format.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

struct SentObject {
    Spawn spawn;
    std::uint32_t wcid = 0;
    double time = 0;
    std::vector<formats::SpawnFault> faults;
};

/// Several clients are sent the same object, which is listed once. Gives how many were never in the world.
std::size_t add_sent_objects(std::vector<SentObject>& all, const packets::PacketCapture& capture) {
    std::set<ObjectId> sent;
    std::set<ObjectId> listed;
    for (const packets::Client& client : capture.clients) {
        for (const packets::SeenObject& object : client.objects) {
            sent.insert(object.private_id);
            const auto first = std::ranges::find(object.history, true, &packets::ObjectMoment::in_world);
            if (first != object.history.end() && listed.insert(object.private_id).second) {
                all.push_back({object.spawn(*first), object.traits.wcid, first->time});
            }
        }
    }
    return sent.size() - listed.size();
}

/// True if one is misplaced.
bool check_sent_objects(std::span<SentObject> objects, const World& world, Coverage& coverage) {
    WorldView view(world);
    Sweeper sweeper(view);
    DynamicObjects none;
    bool found_fault = false;
    for (SentObject& object : objects) {
        view.trim();
        if (!view.cell(object.spawn.position.cell)) {
            coverage.add(GapKind::Missing, fmt::format("the dats lack cell {}", object.spawn.position.cell));
            continue;
        }
        object.faults = formats::place_spawn({sweeper, none}, object.spawn).faults;
        for (const formats::SpawnFault& fault : object.faults) {
            if (fault.kind == formats::SpawnFaultKind::MissingModel) {
                coverage.add(GapKind::Missing, fmt::format("{} {}", object.spawn.id, fault.message));
            } else {
                found_fault = true;
            }
        }
    }
    return found_fault;
}

formats::Json sent_objects_json(std::span<const SentObject> objects, bool checked) {
    formats::Json json{{"instances", formats::Json::array()}, {"weenies", formats::Json::array()}};
    std::set<std::uint32_t> wcids;
    for (const auto& [spawn, wcid, time, faults] : objects) {
        formats::Json& instance =
            json["instances"].emplace_back(formats::Json{{"guid", to_string(spawn.id)}, {"wcid", wcid}});
        instance.update(formats::to_json(spawn.position));
        instance.update({{"setup", to_string(spawn.setup)}, {"scale", formats::to_json(spawn.scale)}, {"time", time}});
        if (checked) {
            instance["faults"] = formats::Json::array();
        }
        for (const formats::SpawnFault& fault : faults) {
            instance["faults"].push_back({{"kind", name_of(fault.kind)}, {"message", fault.message}});
        }
        if (wcids.insert(wcid).second) {
            const bool is_player = spawn.weenie.has(WeenieFlag::Player);
            json["weenies"].push_back(
                {{"wcid", wcid}, {"name", is_player ? "player" : spawn.name}, {"setup", to_string(spawn.setup)}});
        }
    }
    return json;
}

void print_sent_objects(std::span<const SentObject> objects, std::size_t carried) {
    constexpr std::string_view row = "{:<10}  {:>6}  {:<10}  {:<28}  {:<10}  {:>5}  {:>9}  {}\n";
    fmt::print(row, "guid", "wcid", "cell", "origin", "Setup", "scale", "from (s)", "kind");
    for (const auto& [spawn, wcid, time, faults] : objects) {
        fmt::print(row, spawn.id, wcid, spawn.position.cell, format_vector(spawn.position.frame.origin), spawn.setup,
                   format_number(spawn.scale, 2), format_number(time, 1), spawn.name);
        for (const formats::SpawnFault& fault : faults) {
            fmt::print("    it {}\n", fault.message);
        }
    }
    fmt::print("{}{}\n", counted(objects.size(), "instance"),
               carried == 0
                   ? ""
                   : fmt::format(", and {} held or packed, and so not in the world", counted(carried, "object")));
}

} // namespace

bool is_packet_capture(const std::filesystem::path& path) {
    std::error_code ignored;
    return is_regular_file(path, ignored) && packets::looks_like_packet_capture(unpacked_head(path, 64));
}

Exit list_packet_spawns(std::span<const std::string> paths, const World* world, bool json) {
    std::vector<SentObject> objects;
    std::size_t carried = 0;
    Coverage coverage;
    for (const std::string& path : paths) {
        if (!is_packet_capture(path_from_utf8(path))) {
            fail("{}: is no packet capture, and cannot be listed together with one", path);
        }
        TerminalProgress progress("Reading");
        const captures::Listing listing = list_capture(captures::open_capture_file(path_from_utf8(path)), progress);
        carried += add_sent_objects(objects, listing.packets->capture);
        coverage.merge(listing.gaps);
    }
    if (objects.empty()) {
        fail("{}: no object is put in the world in it. A capture that has the login has every object", paths.front());
    }
    const bool found_fault = world && check_sent_objects(objects, *world, coverage);
    if (json) {
        formats::Json listed = sent_objects_json(objects, world != nullptr);
        listed["notInWorld"] = carried;
        formats::put_coverage(listed, coverage);
        print_json(listed);
    } else {
        print_sent_objects(objects, carried);
    }
    return conclude(coverage, found_fault);
}

} // namespace sweepscope::cli
