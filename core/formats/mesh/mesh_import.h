// Reads the triangles of a glTF, glb, OBJ or FBX file through Assimp.
#pragma once

#include "core/base/names.h"
#include "core/engine/geometry/vector.h"

#include <array>
#include <filesystem>
#include <vector>

namespace sweepscope::formats {

inline constexpr std::uintmax_t mesh_file_limit = 64U << 20;
/// Before degenerate ones are dropped. A model's polygons and vertices are numbered in 16 bits.
inline constexpr std::size_t mesh_triangle_limit = 65'535;

enum class UpAxis : std::uint8_t { Y, Z };

std::span<const Named<UpAxis>> names_of(UpAxis);

struct MeshUnits {
    float metres_per_unit = 1;
    UpAxis up = UpAxis::Y;
};

struct MeshFile {
    /// For messages.
    std::string origin;
    /// In the file's own units and axes, with every node's transform applied.
    std::vector<std::array<Vec3, 3>> triangles;
    /// What an FBX file states, and otherwise the metres and y up that glTF requires and OBJ files mostly have.
    MeshUnits units;
};

/// Judges by the start of a file.
bool looks_like_mesh(std::string_view head);

/// Throws Error if the bytes cannot be read, or hold no triangle or too many. `path` names the file in messages, and
/// is where a glTF's buffers are looked for.
MeshFile parse_mesh(std::string bytes, const std::filesystem::path& path);
MeshFile read_mesh(const std::filesystem::path& path);

} // namespace sweepscope::formats
