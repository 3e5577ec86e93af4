#include "core/formats/mesh/mesh_export.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/mesh/assimp_reading.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <numeric>
#include <span>

namespace sweepscope::formats {
namespace {

constexpr std::array format_extensions{"glb", "gltf", "obj"};

/// Assimp's structs own their arrays and what those point to, and free them with delete.
template <class T>
T* owned_array(const std::vector<T>& items, unsigned& count) {
    count = static_cast<unsigned>(items.size());
    auto* array = items.empty() ? nullptr : new T[items.size()];
    std::ranges::copy(items, array);
    return array;
}

std::size_t triangles_of(const MeshNode& node) {
    std::size_t count = 0;
    for (const auto& polygon : node.polygons) {
        count += std::max<std::size_t>(polygon.size(), 2) - 2;
    }
    return count;
}

/// Each `corners` successive points make a face.
aiMesh* make_mesh(const std::vector<Vec3>& points, unsigned corners) {
    auto* mesh = new aiMesh;
    mesh->mPrimitiveTypes = corners == 3 ? aiPrimitiveType_TRIANGLE : aiPrimitiveType_LINE;
    std::vector<aiVector3D> vertices;
    vertices.reserve(points.size());
    for (const Vec3& point : points) {
        vertices.emplace_back(point.x, point.z, -point.y);
    }
    mesh->mVertices = owned_array(vertices, mesh->mNumVertices);
    mesh->mNumFaces = mesh->mNumVertices / corners;
    mesh->mFaces = new aiFace[mesh->mNumFaces];
    for (unsigned i = 0; i < mesh->mNumFaces; ++i) {
        std::vector<unsigned> indices(corners);
        std::iota(indices.begin(), indices.end(), i * corners);
        mesh->mFaces[i].mIndices = owned_array(indices, mesh->mFaces[i].mNumIndices);
    }
    return mesh;
}

class AssimpSceneBuilder {
public:
    std::unique_ptr<aiScene> build(const MeshNode& root) && {
        auto scene = std::make_unique<aiScene>();
        scene->mRootNode = make_node(root);
        scene->mMeshes = owned_array(meshes_, scene->mNumMeshes);
        scene->mMaterials = owned_array(materials_, scene->mNumMaterials);
        return scene;
    }

private:
    aiNode* make_node(const MeshNode& source) {
        auto* node = new aiNode(plain_name(source.name));
        std::vector<Vec3> triangles;
        for (const auto& polygon : source.polygons) {
            for (std::size_t i = 2; i < polygon.size(); ++i) {
                triangles.insert(triangles.end(), {polygon[0], polygon[i - 1], polygon[i]});
            }
        }
        std::vector<Vec3> lines;
        for (std::size_t i = 1; i < source.polyline.size(); ++i) {
            lines.insert(lines.end(), {source.polyline[i - 1], source.polyline[i]});
        }
        std::vector<unsigned> own_meshes;
        for (const auto& [points, corners] : {std::pair{&triangles, 3U}, {&lines, 2U}}) {
            if (!points->empty()) {
                own_meshes.push_back(static_cast<unsigned>(meshes_.size()));
                aiMesh* mesh = meshes_.emplace_back(make_mesh(*points, corners));
                mesh->mName = node->mName;
                mesh->mMaterialIndex = material_of(source.colour);
            }
        }
        node->mMeshes = owned_array(own_meshes, node->mNumMeshes);
        std::vector<aiNode*> children;
        for (const MeshNode& child : source.children) {
            children.emplace_back(make_node(child))->mParent = node;
        }
        node->mChildren = owned_array(children, node->mNumChildren);
        return node;
    }

    unsigned material_of(const std::array<std::uint8_t, 4>& rgba) {
        const auto [entry, is_new] = material_indices_.emplace(rgba, static_cast<unsigned>(materials_.size()));
        if (is_new) {
            const aiString name(fmt::format("colour_{:02X}{:02X}{:02X}{:02X}", rgba[0], rgba[1], rgba[2], rgba[3]));
            const aiColor4D colour = aiColor4D(rgba[0], rgba[1], rgba[2], rgba[3]) / 255.f;
            const float metallic = 0;
            aiMaterial* material = materials_.emplace_back(new aiMaterial);
            material->AddProperty(&name, AI_MATKEY_NAME);
            material->AddProperty(&colour, 1, AI_MATKEY_COLOR_DIFFUSE);
            material->AddProperty(&colour.a, 1, AI_MATKEY_OPACITY);
            material->AddProperty(&metallic, 1, AI_MATKEY_METALLIC_FACTOR);
        }
        return entry->second;
    }

    std::vector<aiMesh*> meshes_;
    std::vector<aiMaterial*> materials_;
    std::map<std::array<std::uint8_t, 4>, unsigned> material_indices_;
};

void add_contents(const MeshNode& node, MeshContents& contents) {
    contents.triangles += triangles_of(node);
    if (triangles_of(node) > 0 || node.polyline.size() > 1) {
        contents.names.insert(plain_name(node.name));
    }
    for (const MeshNode& child : node.children) {
        add_contents(child, contents);
    }
}

void add_contents(const aiScene& scene, const aiNode& node, MeshContents& contents) {
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        contents.names.insert(node.mName.C_Str());
        contents.triangles += std::ranges::count(std::span(mesh.mFaces, mesh.mNumFaces), 3U, &aiFace::mNumIndices);
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        add_contents(scene, *child, contents);
    }
}

} // namespace

std::string plain_name(std::string_view text) {
    constexpr std::size_t longest = 120;
    std::string name;
    for (const char c : text.substr(0, longest)) {
        if ((c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-') {
            name += c;
        } else if (!name.ends_with('_')) {
            name += '_';
        }
    }
    return name;
}

MeshContents contents_of(const MeshNode& root) {
    MeshContents contents;
    add_contents(root, contents);
    return contents;
}

std::map<std::string, std::string> mesh_files(const MeshNode& root, MeshFormat format, const std::string& file_name) {
    constexpr std::array exporter_ids{"glb2", "gltf2", "obj"};
    if (contents_of(root).names.empty()) {
        fail("there is no collision geometry to export");
    }
    // The companion file's name is written inside the main one, where not every reader copes with spaces or accents.
    const std::string stem = to_utf8(path_from_utf8(file_name).stem());
    Assimp::ExportProperties properties;
    properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME, plain_name(stem) + ".mesh");
    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(
        AssimpSceneBuilder().build(root).get(), exporter_ids[static_cast<std::size_t>(format)], 0, &properties);
    if (!blob) {
        fail("{}: Assimp could not write it: {}", file_name, exporter.GetErrorString());
    }
    std::map<std::string, std::string> files;
    for (; blob; blob = blob->next) {
        files.emplace(files.empty() ? file_name : blob->name.C_Str(),
                      std::string(static_cast<const char*>(blob->data), blob->size));
    }
    return files;
}

MeshContents read_mesh_contents(const std::filesystem::path& path, MeshFormat format) {
    Assimp::Importer importer;
    const aiScene& scene = read_assimp_scene(importer, read_file(path, UINTMAX_MAX),
                                             format_extensions[static_cast<std::size_t>(format)], path, 0);
    MeshContents contents;
    add_contents(scene, *scene.mRootNode, contents);
    return contents;
}

} // namespace sweepscope::formats
