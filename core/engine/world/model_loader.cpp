#include "core/engine/world/model_loader.h"

#include "core/base/error.h"
#include "core/engine/dat/records_geometry.h"
#include "core/engine/dat/records_object.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/world.h"

#include <algorithm>
#include <unordered_map>

namespace sweepscope {
namespace {

constexpr std::uint8_t gfx_obj_type = 0x01;
constexpr std::uint8_t setup_type = 0x02;
/// Of the parts, spheres and cylspheres of one Setup together.
constexpr std::size_t setup_shape_limit = 1024;

// An id with a top byte of 0 names a Setup too, which the game makes intangible.
DatId setup_record(DatId model) {
    return model && model.type() == 0 ? DatId{model.value | std::uint32_t{setup_type} << 24} : model;
}

std::vector<Polygon> resolve_polygons(const dat::VertexArray& array, const std::vector<dat::Polygon>& stored) {
    // Indexed once, since ids that are out of order would cost a search for each corner.
    std::unordered_map<std::uint16_t, Vec3> by_id;
    for (std::size_t i = 0; i < array.vertices.size(); ++i) {
        const dat::Vertex& vertex = array.vertices[i];
        if (vertex.id == i || !by_id.contains(vertex.id)) {
            by_id[vertex.id] = vertex.position;
        }
    }
    std::vector<Polygon> polygons;
    polygons.reserve(stored.size());
    for (const dat::Polygon& polygon : stored) {
        std::vector<Vec3> corners(polygon.vertex_ids.size());
        std::ranges::transform(polygon.vertex_ids, corners.begin(),
                               [&by_id](std::uint16_t id) { return by_id.at(id); });
        polygons.emplace_back(polygon.id, corners);
    }
    return polygons;
}

PhysicsTree resolve_tree(const dat::VertexArray& vertices, const std::vector<dat::Polygon>& polygons,
                         const dat::BspTree& stored) {
    PhysicsTree tree;
    tree.polygons = resolve_polygons(vertices, polygons);
    std::unordered_map<std::uint16_t, std::uint32_t> by_id;
    for (std::uint32_t i = 0; i < polygons.size(); ++i) {
        by_id.emplace(polygons[i].id, i);
    }
    tree.nodes.reserve(stored.nodes.size());
    for (const dat::BspNode& node : stored.nodes) {
        tree.nodes.push_back({node.sphere, node.plane, node.pos_node, node.neg_node,
                              static_cast<std::uint32_t>(tree.leaf_polygons.size()),
                              static_cast<std::uint32_t>(node.polygons.size()), node.is_leaf(), node.solid != 0});
        for (const std::uint16_t id : node.polygons) {
            tree.leaf_polygons.push_back(by_id.at(id));
        }
    }
    return tree;
}

CellVolume resolve_volume(const dat::BspTree& stored) {
    CellVolume volume;
    for (std::int32_t at = 0; at != dat::BspNode::none && !stored.nodes[at].is_leaf(); at = stored.nodes[at].pos_node) {
        volume.planes.push_back(stored.nodes[at].plane);
    }
    return volume;
}

Box vertex_box(const dat::VertexArray& array) {
    const Box box = array.box();
    return box.empty() ? Box{zero_vector, zero_vector} : box;
}

std::optional<Sphere> bounding_sphere(const dat::GfxObj& gfx_obj) {
    if (!gfx_obj.physics_bsp.nodes.empty()) {
        return gfx_obj.physics_bsp.nodes.front().sphere;
    }
    // A drawing tree's leaf stores no sphere.
    const auto& drawing = gfx_obj.drawing_bsp.nodes;
    return drawing.empty() || drawing.front().is_leaf() ? std::nullopt : std::optional(drawing.front().sphere);
}

Pose placement_pose(const dat::Setup& setup) {
    for (const std::uint32_t key : {dat::Placement::resting_key, dat::Placement::default_key}) {
        const auto found = std::ranges::find(setup.placements, key, &dat::Placement::key);
        if (found != setup.placements.end()) {
            return std::make_shared<const std::vector<Frame>>(found->pose.frames);
        }
    }
    return nullptr;
}

std::optional<Model> lone_gfx_obj(const World& world, DatId id) {
    const auto mesh = world.part_mesh(id);
    if (!mesh) {
        return std::nullopt;
    }
    return Model{.id = id,
                 .parts = {{id, mesh}},
                 .placement_pose = std::make_shared<const std::vector<Frame>>(1),
                 .sorting_sphere = mesh->bounding_sphere.value_or(Sphere{}),
                 .has_physics_bsp = mesh->physics.has_value()};
}

} // namespace

std::optional<PartMesh> load_part_mesh(const dat::Source& source, DatId gfx_obj) {
    auto record = dat::load<dat::GfxObj>(source, gfx_obj);
    if (!record) {
        return std::nullopt;
    }
    PartMesh mesh;
    const auto degrades = dat::load<dat::GfxObjDegradeInfo>(source, record->degrade_id);
    if (degrades && !degrades->levels.empty()) {
        const dat::GfxObjInfo& nearest = degrades->levels.front();
        mesh.faces_viewer = nearest.degrade_mode != 1;
        if (auto other = nearest.gfxobj == gfx_obj ? std::nullopt : dat::load<dat::GfxObj>(source, nearest.gfxobj)) {
            record = std::move(other);
        }
    }
    mesh.id = record->id;
    mesh.box = vertex_box(record->vertex_array);
    mesh.bounding_sphere = bounding_sphere(*record);
    if (!record->physics_bsp.nodes.empty()) {
        mesh.physics = resolve_tree(record->vertex_array, record->physics_polygons, record->physics_bsp);
    }
    return mesh;
}

std::optional<Model> load_model(const World& world, DatId id) {
    if (id.type() == gfx_obj_type) {
        return lone_gfx_obj(world, id);
    }
    const auto setup = dat::load<dat::Setup>(world.source(), setup_record(id));
    if (!setup || setup->parts.empty()) {
        return std::nullopt;
    }
    if (setup->parts.size() + setup->spheres.size() + setup->cylspheres.size() > setup_shape_limit) {
        fail("{}: Setup {}: it has more than the limit of {} parts, spheres and cylspheres",
             world.source().name(dat::Kind::Portal, setup->id), setup->id, setup_shape_limit);
    }
    Model model{.id = id,
                .placement_pose = placement_pose(*setup),
                .cylspheres = setup->cylspheres,
                .spheres = setup->spheres,
                .sorting_sphere = setup->sorting_sphere,
                .height = setup->height,
                .radius = setup->radius,
                .step_up_height = setup->step_up_height,
                .step_down_height = setup->step_down_height,
                .default_animation = setup->default_animation,
                .default_motion_table = setup->default_motion_table,
                .allow_free_heading = setup->flags.has(dat::SetupFlag::AllowFreeHeading)};
    for (std::size_t i = 0; i < setup->parts.size(); ++i) {
        const auto mesh = world.part_mesh(setup->parts[i]);
        if (!mesh) {
            return std::nullopt;
        }
        model.parts.push_back(
            {setup->parts[i], mesh, i < setup->default_scale.size() ? setup->default_scale[i] : Vec3(1)});
        model.has_physics_bsp = model.has_physics_bsp || mesh->physics;
    }
    return model;
}

std::optional<std::vector<CellShape>> load_cell_shapes(const dat::Source& source, DatId environment) {
    const auto record = dat::load<dat::Environment>(source, environment);
    if (!record) {
        return std::nullopt;
    }
    std::vector<CellShape> shapes;
    for (const dat::CellStruct& cell : record->cells) {
        shapes.push_back({environment, cell.id, resolve_volume(cell.cell_bsp),
                          resolve_tree(cell.vertex_array, cell.physics_polygons, cell.physics_bsp),
                          resolve_polygons(cell.vertex_array, cell.polygons), vertex_box(cell.vertex_array)});
    }
    return shapes;
}

MissingRecord why_no_model(const World& world, DatId id) {
    const DatId record = setup_record(id);
    if (record.type() != gfx_obj_type && record.type() != setup_type) {
        return {id, fmt::format("model {} is neither a Setup (0x02...) nor a GfxObj (0x01...)", id)};
    }
    const std::string file = world.source().name(dat::Kind::Portal, record);
    const auto setup = dat::load<dat::Setup>(world.source(), record);
    if (!setup) {
        return {record, fmt::format("model {} is not in {}", record, file)};
    }
    for (const DatId part : setup->parts) {
        if (!world.part_mesh(part)) {
            return {part, fmt::format("Setup {} has the part {}, which is not in {}", record, part, file)};
        }
    }
    return {record, fmt::format("Setup {} of {} has no parts", record, file)};
}

} // namespace sweepscope
