#include "core/base/files.h"
#include "core/engine/dat/source.h"
#include "core/formats/mesh/collision_mesh.h"
#include "core/formats/mesh/mesh_export.h"
#include "tests/formats/mesh/mesh_samples.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace sweepscope::formats {
namespace {

using test::box_obj;
using test::fails_with;
using test::is_near;
using testing::ElementsAre;
using testing::HasSubstr;

CollisionMesh from_obj(const std::string& text, const MeshUnits& units = {}) {
    return make_collision_mesh(parse_mesh(text, "test.obj"), units);
}

TEST(MeshImport, TurnsUnitsAndAxesIntoTheGames) {
    const CollisionMesh mesh = from_obj(box_obj(100, 200, 300), {0.01f, UpAxis::Y});
    EXPECT_THAT(mesh.box.min, is_near({0, 0, 0}));
    EXPECT_THAT(mesh.box.max, is_near({1, 3, 2}));
    EXPECT_EQ(std::pair(mesh.vertices.size(), mesh.faces.size()), std::pair(std::size_t{8}, std::size_t{12}));
    EXPECT_THAT(mesh.bounds_solid, testing::Each(true));
    EXPECT_THAT(mesh_warnings(mesh), testing::IsEmpty());
    EXPECT_THAT(from_obj(box_obj(1, 2, 3), {1, UpAxis::Z}).box.size(), is_near({1, 2, 3}));
}

TEST(MeshImport, CountsDegenerateFaces) {
    const CollisionMesh mesh = from_obj(box_obj(1, 1, 1) + "v 2 0 -1\nv nan 0 0\nf 1 2 9\nf 1 1 2\nf 1 2 10\n");
    EXPECT_EQ(mesh.faces.size(), 12);
    EXPECT_THAT(mesh_warnings(mesh), ElementsAre(HasSubstr("Dropped 3 degenerate faces")));
}

CollisionMesh from_sample(const char* name) {
    const MeshFile file = read_mesh(test::source_directory() / "tests/formats/mesh/samples" / name);
    return make_collision_mesh(file, file.units);
}

TEST(MeshImport, CornersAlongAnEdgeLeaveABoxClosed) {
    // The second has a corner that only one of the two faces along that edge knows of.
    std::string split = box_obj(1, 1, 1);
    split.replace(split.find("f 1 3 4 2"), 9, "f 1 3 9\nf 9 3 4\nf 9 4 2");
    split.insert(split.find("f "), "v 0.5 0 -1\n");
    for (const CollisionMesh& mesh : {from_sample("box-with-extra-corners.obj"), from_obj(split)}) {
        EXPECT_EQ(mesh.open_edges, 0);
        EXPECT_THAT(mesh.bounds_solid, testing::Each(true));
    }
}

TEST(MeshImport, TabsAreAsGoodAsSpaces) {
    const CollisionMesh mesh = from_sample("tabs.obj");
    EXPECT_THAT(mesh.box.size(), is_near({2, 2, 2}));
    EXPECT_THAT(mesh.bounds_solid, testing::AllOf(testing::SizeIs(12), testing::Each(true)));
}

TEST(MeshImport, AnFbxIsTurnedUprightOnce) {
    EXPECT_THAT(from_sample("box-z-up.fbx").box.max, is_near({1, 2, 5}));
    std::string text = read_file(test::source_directory() / "tests/formats/mesh/samples/box-z-up.fbx");
    text[text.find(",2\n", text.find("UpAxis")) + 1] = '0';
    const MeshFile x_up = parse_mesh(text, "x-up.fbx");
    EXPECT_FLOAT_EQ(make_collision_mesh(x_up, x_up.units).box.max.z, 1);
}

TEST(MeshImport, FlagsOpenAndInsideOutMeshes) {
    std::string lidless = box_obj(1, 1, 1);
    const CollisionMesh open = from_obj(lidless.erase(lidless.rfind("f ")));
    EXPECT_THAT(mesh_warnings(open), ElementsAre(HasSubstr("open along 4 edges")));
    EXPECT_THAT(open.bounds_solid, testing::Each(false));
    const CollisionMesh room = from_obj(box_obj(-1, 1, 1));
    EXPECT_THAT(mesh_warnings(room), ElementsAre(HasSubstr("facing inwards")));
    EXPECT_THAT(room.bounds_solid, testing::Each(false));
}

TEST(MeshImport, ReadsTextAsEditorsSaveIt) {
    std::string wide = "\xFF\xFE";
    for (const char c : box_obj(1, 1, 1)) {
        wide += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
    }
    EXPECT_EQ(from_obj(wide).faces.size(), 12);
    EXPECT_EQ(from_obj("# old\rv 0 0 0\rv 1 0 0\rv 0 1 0\rf 1 2 3\r").faces.size(), 1);
    EXPECT_EQ(from_obj("\xEF\xBB\xBFv 0 0 0\nv 1 0 0\n\nv 0 1 0\nf 1 2 3").faces.size(), 1);
}

TEST(MeshImport, RefusesWhatItCannotUse) {
    EXPECT_THAT([] { from_obj("hello"); }, fails_with("test.obj: is not a glTF"));
    EXPECT_THAT([] { from_obj("v 0 0 0\nv 1 0 0\nv 0 1 0\n"); }, fails_with("test.obj"));
    EXPECT_THAT([] { from_obj(box_obj(1, 1, 1) + "f 1 2 99\n"); }, fails_with("test.obj: cannot be read as obj"));
    EXPECT_THAT([] { from_obj(R"({"asset": [)"); }, fails_with("cannot be read as gltf"));
    EXPECT_THAT([] { from_obj(box_obj(300, 1, 1)); }, fails_with("reaches 300 m", "units"));
    EXPECT_THAT([] { from_obj(box_obj(1, 1, 1), {1e-6f}); }, fails_with("none of its 12 faces"));
    std::string crowded = box_obj(1, 1, 1);
    for (std::size_t i = 0; i < mesh_triangle_limit; ++i) {
        crowded += "f 1 2 3\n";
    }
    EXPECT_THAT([&] { from_obj(crowded); }, fails_with("limit of 65535 triangles"));
}

TEST(MeshImport, TakesAnFbxFilesUnits) {
    const std::string obj = box_obj(100, 200, 300);
    Assimp::Importer importer;
    Assimp::Exporter exporter;
    const auto* blob = exporter.ExportToBlob(importer.ReadFileFromMemory(obj.data(), obj.size(), 0, "obj"), "fbxa");
    const MeshFile file = parse_mesh({static_cast<const char*>(blob->data), blob->size}, "box");
    EXPECT_THAT(make_collision_mesh(file, file.units).box.max, is_near({1, 3, 2})); // Assimp states centimetres
}

TEST(MeshImport, CompilesToAModelThatCanBeStored) {
    const dat::GfxObj model = compile_gfx_obj(from_obj(box_obj(1, 1, 1)), {0x0100E000}, {0x0800E000});
    dat::Warnings warnings;
    const auto stored = dat::parse<dat::GfxObj>(dat::serialize(model), model.id, &warnings);
    EXPECT_THAT(warnings, testing::IsEmpty());
    EXPECT_EQ(std::pair(stored.physics_polygons.size(), stored.polygons.size()),
              std::pair(std::size_t{12}, std::size_t{12}));
    EXPECT_EQ(std::ranges::count(stored.physics_bsp.nodes, 1, &dat::BspNode::solid), 1);
}

TEST(MeshExport, ComesBackWithItsNamesTrianglesAndPlace) {
    const MeshNode floor{.name = "cell/0x40400101", .polygons = {{{1, 2, 3}, {2, 2, 3}, {2, 4, 3}, {1, 4, 3}}}};
    const MeshNode path{.name = "a \"path\"\nv 9 9 9", .polyline = {{0, 0, 0}, {1, 1, 1}, {2, 1, 1}}};
    const MeshNode root{.name = "root", .children = {floor, {.name = "empty"}, path}};
    for (const auto& [format, count] : {std::pair{MeshFormat::Glb, 1}, {MeshFormat::Gltf, 2}, {MeshFormat::Obj, 2}}) {
        const test::ScratchFolder scratch;
        const auto files = mesh_files(root, format, "my mésh.out");
        EXPECT_EQ(files.size(), count);
        for (const auto& [name, bytes] : files) {
            scratch.write(name, bytes);
        }
        const auto file = scratch.path() / path_from_utf8("my mésh.out");
        const MeshContents contents = read_mesh_contents(file, format);
        EXPECT_THAT(contents.names, ElementsAre("a_path_v_9_9_9", "cell_0x40400101"));
        EXPECT_EQ(contents.triangles, 2);
        EXPECT_EQ(make_collision_mesh(read_mesh(file), {}).box, (Box{{1, 2, 3}, {2, 4, 3}}));
    }
    EXPECT_THAT([] { mesh_files({"root"}, MeshFormat::Glb, "x.glb"); }, fails_with("no collision geometry"));
}

} // namespace
} // namespace sweepscope::formats
