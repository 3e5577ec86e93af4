#include "core/formats/mesh/mesh_import.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/mesh/assimp_reading.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace sweepscope::formats {
namespace {

constexpr int deepest_node = 256;

bool has_obj_statement(std::string_view text) {
    return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
        line = trim(line);
        return line.starts_with("mtllib ") ||
               (line.starts_with("v ") && parse_double(split(trim(line.substr(2)), ' ')[0]));
    });
}

/// The extension by which Assimp picks its reader; empty for anything else.
std::string_view mesh_extension(std::string_view head) {
    if (head.starts_with("glTF")) {
        return "glb";
    }
    if (head.starts_with("Kaydara FBX Binary")) {
        return "fbx";
    }
    std::string text = decode_text(std::string(head.substr(0, 1 << 16)));
    std::ranges::replace(text, '\r', '\n');
    std::ranges::replace(text, '\t', ' ');
    const auto has = [&text](std::string_view word) { return text.find(word) != std::string::npos; };
    if (trim(text).starts_with('{')) {
        return has("\"asset\"") || has("\"accessors\"") ? "gltf" : "";
    }
    if (has("FBXHeaderExtension")) {
        return "fbx";
    }
    return has_obj_statement(text) ? "obj" : "";
}

void add_triangles(const aiMesh& mesh, const aiMatrix4x4& transform, MeshFile& file) {
    const bool mirrored = transform.Determinant() < 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) {
            continue;
        }
        if (file.triangles.size() == mesh_triangle_limit) {
            fail("{}: has more than the limit of {} triangles; import a simpler mesh, as a collision mesh would be",
                 file.origin, mesh_triangle_limit);
        }
        auto& triangle = file.triangles.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            const aiVector3D corner = transform * mesh.mVertices[face.mIndices[i]];
            triangle[mirrored ? 2 - i : i] = {corner.x, corner.y, corner.z};
        }
    }
}

void add_node(const aiScene& scene, const aiNode& node, const aiMatrix4x4& parent, int depth, MeshFile& file) {
    if (depth > deepest_node) {
        fail("{}: its nodes nest deeper than the limit of {}", file.origin, deepest_node);
    }
    const aiMatrix4x4 transform = parent * node.mTransformation;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        add_triangles(*scene.mMeshes[index], transform, file);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        add_node(scene, *child, transform, depth + 1, file);
    }
}

/// MeshUnits can only say that +y or +z is up. A file whose up is x, or is negative, is turned to suit it.
aiMatrix4x4 turn_upright(const aiMetadata& metadata) {
    std::int32_t axis = 1;
    std::int32_t sign = 1;
    metadata.Get("UpAxis", axis);
    metadata.Get("UpAxisSign", sign);
    const ai_real way = sign < 0 ? -1 : 1;
    if (axis == 0) {
        return {0, -way, 0, 0, way, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    }
    return {1, 0, 0, 0, 0, way, 0, 0, 0, 0, way, 0, 0, 0, 0, 1};
}

MeshUnits stated_fbx_units(const aiMetadata& metadata) {
    float centimetres = 1;
    if (double precise = 1; metadata.Get("UnitScaleFactor", precise)) {
        centimetres = static_cast<float>(precise);
    }
    metadata.Get("UnitScaleFactor", centimetres); // its type differs between versions of Assimp
    std::int32_t up_axis = 1;
    metadata.Get("UpAxis", up_axis);
    return {centimetres > 0 && std::isfinite(centimetres) ? centimetres / 100 : 1,
            up_axis == 2 ? UpAxis::Z : UpAxis::Y};
}

} // namespace

std::span<const Named<UpAxis>> names_of(UpAxis /*tag*/) {
    static constexpr auto names = std::to_array<Named<UpAxis>>({{UpAxis::Y, "y"}, {UpAxis::Z, "z"}});
    return names;
}

bool looks_like_mesh(std::string_view head) {
    return !mesh_extension(head).empty();
}

MeshFile parse_mesh(std::string bytes, const std::filesystem::path& path) {
    MeshFile file{.origin = to_utf8(path)};
    const std::string_view extension = mesh_extension(bytes);
    if (extension.empty()) {
        fail("{}: is not a glTF, glb, OBJ or FBX file", file.origin);
    }
    if (extension != "glb" && !bytes.starts_with("Kaydara")) {
        bytes = decode_text(std::move(bytes)) + '\n';
    }
    if (extension == "obj") {
        std::ranges::replace(bytes, '\t', ' ');
    }
    Assimp::Importer importer;
    const aiScene& scene = read_assimp_scene(importer, std::move(bytes), extension, path, aiProcess_Triangulate);
    if (extension == "fbx" && scene.mMetaData) {
        // From version 5.4 Assimp puts the file's axes and units into the root, which FBX itself does not have.
        scene.mRootNode->mTransformation = turn_upright(*scene.mMetaData);
        file.units = stated_fbx_units(*scene.mMetaData);
    }
    add_node(scene, *scene.mRootNode, {}, 1, file);
    if (file.triangles.empty()) {
        fail("{}: has no faces", file.origin);
    }
    return file;
}

MeshFile read_mesh(const std::filesystem::path& path) {
    return parse_mesh(read_file(path, mesh_file_limit), path);
}

} // namespace sweepscope::formats
