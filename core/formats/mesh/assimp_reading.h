// Has Assimp read bytes as a given format, so that neither a file's name nor its folder's matters.
#pragma once

#include <filesystem>
#include <string>

struct aiScene; // NOLINT(readability-identifier-naming): Assimp's

namespace Assimp {
class Importer;
}

namespace sweepscope::formats {

/// The scene, validated, which lasts as long as the importer. `path` names the file in messages, and a glTF's buffers
/// are looked for in and under its folder. `steps` are Assimp's post-processing flags. Throws Error.
const aiScene& read_assimp_scene(Assimp::Importer& importer, std::string bytes, std::string_view extension,
                                 const std::filesystem::path& path, unsigned steps);

} // namespace sweepscope::formats
