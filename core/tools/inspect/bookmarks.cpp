#include "core/tools/inspect/bookmarks.h"

#include "core/base/error.h"
#include "core/formats/json/json_values.h"
#include "core/formats/location/location.h"

#include <nlohmann/json.hpp>

#include <set>

namespace sweepscope::inspect {
namespace {

using formats::Json;
using formats::JsonField;
using formats::to_json;

constexpr std::string_view bookmarks_format = "sweepscope-bookmarks";
constexpr int bookmarks_version = 1;

Json camera_json(const Camera& camera) {
    return {{"landblock", to_string(camera.target.landblock)},
            {"target", to_json(camera.target.point)},
            {"heading", to_json(camera.heading)},
            {"pitch", to_json(camera.pitch)},
            {"distance", to_json(camera.distance)},
            {"orthographic", camera.orthographic}};
}

Camera read_bookmark_camera(const JsonField& field) {
    field.allow_only({"landblock", "target", "heading", "pitch", "distance", "orthographic"});
    return {.target = {formats::read_landblock(field["landblock"]), formats::read_vector(field["target"])},
            .heading = field["heading"].as_float(),
            .pitch = std::clamp(field["pitch"].as_float(), -90.0f, 90.0f),
            .distance = std::min(field["distance"].as_positive(), formats::coordinate_limit),
            .orthographic = field["orthographic"].as_bool()};
}

} // namespace

std::string write_bookmarks(std::span<const Bookmark> bookmarks) {
    Json list = Json::array();
    for (const Bookmark& bookmark : bookmarks) {
        list.push_back({{"name", bookmark.name}, {"position", to_json(bookmark.position)}});
        if (bookmark.camera) {
            list.back()["camera"] = camera_json(*bookmark.camera);
        }
    }
    return formats::to_document({{"format", bookmarks_format}, {"version", bookmarks_version}, {"bookmarks", list}});
}

std::vector<Bookmark> parse_bookmarks(std::string_view text, std::string_view origin) {
    const Json json = formats::parse_json(text, origin);
    const JsonField root(json, origin);
    check_format(root, bookmarks_format, bookmarks_version, "a file of bookmarks");
    std::vector<Bookmark> bookmarks;
    for (const JsonField& item : root["bookmarks"].items(bookmark_limit)) {
        item.allow_only({"name", "position", "camera"});
        const auto camera = item.find("camera");
        bookmarks.push_back({item["name"].as_string(), formats::read_any_position(item["position"]),
                             camera ? std::optional(read_bookmark_camera(*camera)) : std::nullopt});
    }
    return bookmarks;
}

bool looks_like_bookmarks(std::string_view head) {
    return trim(head).starts_with('{') && head.find(fmt::format("\"{}\"", bookmarks_format)) != std::string_view::npos;
}

std::size_t merge_bookmarks(std::vector<Bookmark>& into, std::span<const Bookmark> added) {
    const auto key = [](const Bookmark& bookmark) { return bookmark.name + '\n' + to_string(bookmark.position); };
    std::set<std::string> known;
    std::ranges::transform(into, std::inserter(known, known.end()), key);
    std::vector<Bookmark> fresh;
    for (const Bookmark& bookmark : added) {
        if (known.insert(key(bookmark)).second) {
            fresh.push_back(bookmark);
        }
    }
    if (into.size() + fresh.size() > bookmark_limit) {
        fail("There can be at most {} bookmarks", bookmark_limit);
    }
    into.insert(into.end(), fresh.begin(), fresh.end());
    return fresh.size();
}

} // namespace sweepscope::inspect
