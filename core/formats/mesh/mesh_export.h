// Writes named polygons and lines as glb, glTF or OBJ, through Assimp. All three formats have y up.
#pragma once

#include "core/engine/geometry/vector.h"

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <vector>

namespace sweepscope::formats {

enum class MeshFormat : std::uint8_t { Glb, Gltf, Obj };

struct MeshNode {
    /// Only letters, digits, '_' and '-' are kept.
    std::string name;
    /// Red, green, blue and opacity.
    std::array<std::uint8_t, 4> colour{200, 200, 200, 255};
    /// Convex, in the game's axes.
    std::vector<std::vector<Vec3>> polygons;
    std::vector<Vec3> polyline;
    std::vector<MeshNode> children;
};

/// What must survive a round trip.
struct MeshContents {
    /// Of the nodes that have polygons or a line.
    std::set<std::string> names;
    std::size_t triangles = 0;

    bool operator==(const MeshContents&) const = default;
};

MeshContents contents_of(const MeshNode& root);

/// The bytes of each file, by name: `file_name`, and the .bin or .mtl that it refers to.
std::map<std::string, std::string> mesh_files(const MeshNode& root, MeshFormat format, const std::string& file_name);

/// Reads a mesh file back, whatever its extension. Throws Error if Assimp cannot.
MeshContents read_mesh_contents(const std::filesystem::path& path, MeshFormat format);

/// `text` with each run of anything but ASCII letters, digits and '-' replaced by '_'.
std::string plain_name(std::string_view text);

} // namespace sweepscope::formats
