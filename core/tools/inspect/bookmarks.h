// A Bookmark is a named place, with the way that the camera looked at it. Their file is versioned JSON.
#pragma once

#include "core/engine/world/position.h"
#include "core/model/surfaces/camera.h"

#include <span>
#include <vector>

namespace sweepscope::inspect {

inline constexpr std::size_t bookmark_limit = 10'000;

struct Bookmark {
    std::string name;
    Position position;
    /// A file that a user writes may leave it out.
    std::optional<Camera> camera;

    bool operator==(const Bookmark&) const = default;
};

std::string write_bookmarks(std::span<const Bookmark> bookmarks);

/// Throws an Error that gives `origin` and the JSON path.
std::vector<Bookmark> parse_bookmarks(std::string_view text, std::string_view origin);

/// Whether the start of a file is that of a bookmarks file.
bool looks_like_bookmarks(std::string_view head);

/// Adds those that are not there already, and returns how many. Throws Error past bookmark_limit.
std::size_t merge_bookmarks(std::vector<Bookmark>& into, std::span<const Bookmark> added);

} // namespace sweepscope::inspect
