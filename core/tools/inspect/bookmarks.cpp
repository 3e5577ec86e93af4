#include "core/tools/inspect/bookmarks.h"

#include "core/base/error.h"
#include "core/formats/json/value_schemas.h"

#include <nlohmann/json.hpp>

#include <set>

namespace sweepscope::schema {

template <>
inline constexpr auto fields<Camera> = std::tuple{
    field("heading", &Camera::heading).required(),
    field("pitch", &Camera::pitch).required(),
    field("distance", &Camera::distance).required().positive(),
    field("orthographic", &Camera::orthographic).required(),
};

template <>
struct Codec<Camera> {
    static Camera read(const JsonField& field) {
        auto camera = read_object<Camera>(field, "landblock", "target");
        camera.target = {formats::read_landblock(field["landblock"]), formats::read_vector(field["target"])};
        camera.pitch = std::clamp(camera.pitch, -90.0f, 90.0f);
        return camera;
    }
    static Json write(const Camera& camera) {
        Json json{{"landblock", to_string(camera.target.landblock)}, {"target", schema::write(camera.target.point)}};
        write_fields(json, camera);
        return json;
    }
};

template <>
inline constexpr auto fields<inspect::Bookmark> = std::tuple{
    field("name", &inspect::Bookmark::name).required(),
    field("position", &inspect::Bookmark::position).required(),
    field("camera", &inspect::Bookmark::camera),
};

} // namespace sweepscope::schema

namespace sweepscope::inspect {
namespace {

constexpr std::string_view bookmarks_format = "sweepscope-bookmarks";
constexpr int bookmarks_version = 1;

} // namespace

std::string write_bookmarks(std::span<const Bookmark> bookmarks) {
    return formats::to_document({{"format", bookmarks_format},
                                 {"version", bookmarks_version},
                                 {"bookmarks", schema::write(std::vector(bookmarks.begin(), bookmarks.end()))}});
}

std::vector<Bookmark> parse_bookmarks(std::string_view text, std::string_view origin) {
    const formats::Json json = formats::parse_json(text, origin);
    const formats::JsonField root(json, origin);
    check_format(root, bookmarks_format, bookmarks_version, "a file of bookmarks");
    std::vector<Bookmark> bookmarks;
    std::ranges::transform(root["bookmarks"].items(bookmark_limit), std::back_inserter(bookmarks),
                           schema::read<Bookmark>);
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
