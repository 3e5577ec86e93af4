#include "core/formats/mesh/assimp_reading.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>

#include <map>

namespace sweepscope::formats {
namespace {

/// Gives Assimp the mesh under a name with the right extension, and the ordinary files in or under its folder.
class MeshFolder final : public Assimp::IOSystem {
public:
    MeshFolder(std::filesystem::path folder, std::string name, std::string bytes) : folder_(std::move(folder)) {
        files_.emplace(std::move(name), std::move(bytes));
    }

    bool Exists(const char* name) const override { return find(name) != nullptr; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::string* bytes = find(name);
        return bytes ? new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size())
                     : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    const std::string* find(const std::string& name) const {
        if (const auto known = files_.find(name); known != files_.end()) {
            return &known->second;
        }
        const std::filesystem::path relative = path_from_utf8(name).lexically_normal();
        std::error_code ignored;
        // Materials are not wanted, and a damaged library of them should not stop the import.
        if (relative.empty() || relative.has_root_path() || *relative.begin() == ".." ||
            relative.extension() == ".mtl" || !std::filesystem::is_regular_file(folder_ / relative, ignored)) {
            return nullptr;
        }
        return &files_.emplace(name, read_file(folder_ / relative)).first->second;
    }

    std::filesystem::path folder_;
    mutable std::map<std::string, std::string> files_;
};

} // namespace

const aiScene& read_assimp_scene(Assimp::Importer& importer, std::string bytes, std::string_view extension,
                                 const std::filesystem::path& path, unsigned steps) {
    const std::string name = fmt::format("mesh.{}", extension);
    importer.SetIOHandler(new MeshFolder(path.parent_path(), name, std::move(bytes))); // the importer owns it
    const aiScene* scene = importer.ReadFile(name, aiProcess_ValidateDataStructure | steps);
    if (!scene) {
        fail("{}: cannot be read as {}: {}", to_utf8(path), extension, importer.GetErrorString());
    }
    return *scene;
}

} // namespace sweepscope::formats
