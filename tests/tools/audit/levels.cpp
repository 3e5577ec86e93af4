#include "tests/tools/audit/levels.h"

#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "tests/support/made_up_scene.h"

namespace sweepscope::audit {

void PrintTo(const Finding& finding, std::ostream* out) {
    *out << fmt::format("\n{} {} in {} at ({}): {}", name_of(finding.severity), name_of(finding.kind), finding.cell,
                        format_vector(finding.where, 2), finding.message);
}

} // namespace sweepscope::audit

namespace sweepscope::test {
namespace {

constexpr DatId stone{0x08000001};

void dress_room(dat::MemorySource& records, std::uint16_t number, const Frame& frame,
                const std::vector<PolygonCorners>& drawn) {
    auto cell = dat::load<dat::EnvCell>(records, CellId::in(TestWorld::home, number).record()).value();
    auto environment = dat::load<dat::Environment>(records, cell.environment).value();
    dat::CellStruct& shape = environment.cells.front();
    for (const PolygonCorners& face : drawn) {
        dat::Polygon polygon{.id = static_cast<std::uint16_t>(shape.polygons.size()),
                             .stippling = {dat::Stippling::NoPos}};
        for (const Vec3& corner : face) {
            polygon.vertex_ids.push_back(static_cast<std::uint16_t>(shape.vertex_array.vertices.size()));
            shape.vertex_array.vertices.push_back({polygon.vertex_ids.back(), corner});
        }
        shape.polygons.push_back(polygon);
    }
    cell.frame = frame;
    cell.surfaces = {stone};
    records.put(cell);
    records.put(environment);
}

std::vector<PolygonCorners> joined(std::vector<PolygonCorners> faces, const std::vector<PolygonCorners>& more) {
    faces.insert(faces.end(), more.begin(), more.end());
    return faces;
}

} // namespace

TwoRooms::TwoRooms(const Vec3& room_size, float heading)
    : size(room_size), frame({50, 50, -20}), faces(room_faces({zero_vector, room_size})) {
    frame.set_heading(heading);
    faces.erase(faces.begin());
}

void TwoRooms::cut(std::size_t face, const Box& gap) {
    std::vector<Plane> planes;
    for (const PolygonCorners& side : room_faces(gap)) {
        planes.push_back(make_plane(side).value());
    }
    const std::vector<PolygonCorners> rest = subtract({faces[face]}, planes);
    faces.erase(faces.begin() + static_cast<std::ptrdiff_t>(face));
    faces = joined(faces, rest);
}

std::shared_ptr<const OpenedWorld> TwoRooms::open() const {
    TestWorld level = world;
    const DatId texture{0x05000001};
    level.records.put(dat::SurfaceTexture{.id = texture});
    level.records.put(dat::Surface{.id = stone, .type = {dat::SurfaceFlag::Base1Image}, .texture = texture});

    const Box volume{{0, 0, bottomless ? -1000 : 0}, size};
    level.add_room({0x100, volume, joined(faces, solid_only), {{room_faces({zero_vector, size})[0], 0x101}}, {0x101}});
    dress_room(level.records, 0x100, frame, joined(faces, drawn_only));

    const Box west{{-3, 0, 0}, {0, size.y, size.z}};
    std::vector<PolygonCorners> walls = room_faces(west);
    const PolygonCorners opening = walls[1];
    walls.erase(walls.begin() + 1);
    level.add_room({0x101, west, walls, {{opening, 0x100}}, {0x100}});
    dress_room(level.records, 0x101, frame, walls);
    return open_world(embedded_source(level.source()));
}

void PlantedDemo::change_shape(CellId room, const std::function<void(dat::CellStruct&)>& change) {
    this->change<dat::EnvCell>(room.value, [&](dat::EnvCell& cell) {
        auto environment = dat::load<dat::Environment>(demo_world()->source(), cell.environment).value();
        change(environment.cells.at(cell.cell_struct));
        environment.id = cell.environment = {0x0D001000U + room.number()};
        changed_->put(environment);
    });
}

std::shared_ptr<const OpenedWorld> PlantedDemo::open(const std::string& scene, std::vector<Spawn> spawns) const {
    const auto world = open_world({.scene = scene, .records = {changed_}});
    spawns.insert(spawns.begin(), world->spawns->scene_spawns().begin(), world->spawns->scene_spawns().end());
    return with_scene_of(*world, std::move(spawns));
}

audit::Findings audit_and_replay(const std::shared_ptr<const OpenedWorld>& world, LandblockId landblock,
                                 const audit::AuditSettings& settings) {
    audit::Findings findings = audit::audit_landblocks(*world, {&landblock, 1}, settings);
    for (const audit::Finding& finding : findings) {
        EXPECT_TRUE(finding.scenario || finding.kind < audit::FindingKind::IntoVoid) << finding.message;
        if (finding.scenario) {
            const sweepscope::Run run(world, parse_scenario(scenario_text(*finding.scenario, {}), {}));
            EXPECT_FALSE(run.scenario().expectations.empty());
            EXPECT_TRUE(run.passed()) << finding.message;
        }
    }
    return findings;
}

audit::Findings errors_of(audit::Findings findings) {
    std::erase_if(findings, [](const audit::Finding& finding) { return finding.severity != audit::Severity::Error; });
    return findings;
}

audit::Findings of_kind(audit::Findings findings, audit::FindingKind kind) {
    std::erase_if(findings, [&](const audit::Finding& finding) { return finding.kind != kind; });
    return findings;
}

testing::Matcher<const audit::Finding&> is_finding(audit::FindingKind kind, CellId cell, const Vec3& point,
                                                   float tolerance) {
    return testing::ResultOf(
        fmt::format("{} in {} near ({})", name_of(kind), cell, format_vector(point, 2)),
        [=](const audit::Finding& found) {
            return found.kind == kind && found.cell == cell && length(horizontal(found.where - point)) <= tolerance;
        },
        true);
}

} // namespace sweepscope::test
