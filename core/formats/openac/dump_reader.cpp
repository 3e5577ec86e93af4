#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/engine/geometry/box.h"
#include "core/formats/json/json_values.h"
#include "core/formats/openac/dump.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace sweepscope::formats {
namespace {

constexpr float rigid_tolerance = 0.001f;

// .NET writes the numbers that JSON lacks as strings. None of the three is of any use as geometry.
float read_dump_float(const JsonField& field) {
    if (field.json() == "NaN" || field.json() == "Infinity" || field.json() == "-Infinity") {
        return std::numeric_limits<float>::quiet_NaN();
    }
    const float value = field.as_float();
    if (std::abs(value) > coordinate_limit) {
        field.fail(fmt::format("is beyond the limit of {}", coordinate_limit));
    }
    return value;
}

Vec3 read_dump_vector(const JsonField& field) {
    return {read_dump_float(field["X"]), read_dump_float(field["Y"]), read_dump_float(field["Z"])};
}

std::uint16_t read_short(const JsonField& field) {
    return static_cast<std::uint16_t>(field.as_integer(0, UINT16_MAX));
}

std::vector<JsonField> optional_items(const JsonField& owner, std::string_view key, std::size_t most) {
    const auto list = owner.find(key);
    return list ? list->items(most) : std::vector<JsonField>{};
}

DumpPolygon read_dump_polygon(const JsonField& field) {
    DumpPolygon polygon{read_short(field["Id"])};
    if (const auto sides = field.find("SidesType")) {
        polygon.sides_type = static_cast<std::uint32_t>(sides->as_integer(0, 3));
    }
    std::ranges::transform(field["Vertices"].items(UINT8_MAX), std::back_inserter(polygon.corners), read_dump_vector);

    // OpenAC collides by the stored plane and the engine by the winding, so a dump written by hand is made to agree.
    const auto stored = field.find("Plane");
    const auto wound = polygon.corners.size() < 3 ? std::nullopt : make_plane(polygon.corners);
    if (stored && wound && dot(read_dump_vector((*stored)["Normal"]), wound->normal) < 0) {
        std::ranges::reverse(polygon.corners);
    }
    return polygon;
}

// Reads one file, and reports what it leaves out.
class DumpReader {
public:
    DumpReader(std::string_view origin, std::vector<std::string>& warnings) : origin_(origin), warnings_(&warnings) {}

    CellDump read_cell(const JsonField& root) const {
        CellDump cell{root["CellId"].as_id<CellId>(), read_frame(root["WorldTransform"])};
        if (!cell.id.is_env_cell()) {
            root["CellId"].fail(fmt::format("{} is not an EnvCell", cell.id));
        }
        cell.physics = read_polygons(root["ResolvedPolygons"].items(dump_polygon_limit));
        cell.drawn = read_polygons(optional_items(root, "PortalPolygons", dump_polygon_limit));
        for (const JsonField& field : optional_items(root, "Portals", dump_portal_limit)) {
            const dat::CCellPortal portal{Flags<dat::PortalFlag>::from_bits(read_short(field["Flags"])),
                                          read_short(field["PolygonId"]), read_short(field["OtherCellId"])};
            if (std::ranges::find(cell.drawn, portal.polygon, &DumpPolygon::id) != cell.drawn.end()) {
                cell.portals.push_back(portal);
            } else {
                warn(fmt::format("a portal is left out, since PortalPolygons has no polygon {}", portal.polygon));
            }
        }
        for (const JsonField& id : optional_items(root, "VisibleCellIds", UINT16_MAX)) {
            cell.visible_cells.push_back(id.as_id<CellId>());
        }
        return cell;
    }

    GfxObjDump read_model(const JsonField& root) const {
        GfxObjDump model{root["GfxObjId"].as_id<DatId>()};
        if (dat::type_of(dat::Kind::Portal, model.id) != dat::RecordType::GfxObj) {
            root["GfxObjId"].fail(fmt::format("{} is not a GfxObj", model.id));
        }
        model.physics = read_polygons(root["ResolvedPolygons"].items(dump_polygon_limit));
        const auto center = root.find("BoundingSphereOrigin");
        const auto radius = root.find("BoundingSphereRadius");
        if (center && radius) {
            model.bounds = {read_dump_vector(*center), read_dump_float(*radius)};
        }
        if (!(model.bounds.radius > 0) || !is_finite(model.bounds.center)) {
            model.bounds = covering_sphere(model.physics);
        }
        return model;
    }

    void warn(std::string_view cause) const { warnings_->push_back(fmt::format("{}: {}", origin_, cause)); }

private:
    static Frame read_frame(const JsonField& field) {
        const auto row = [&field](int index) {
            const auto entry = [&](int column) { return read_dump_float(field[fmt::format("M{}{}", index, column)]); };
            return Vec3{entry(1), entry(2), entry(3)};
        };
        const glm::mat3 axes{row(1), row(2), row(3)};
        const Frame frame(row(4), glm::normalize(glm::quat_cast(axes)));
        const float error =
            length(frame.right() - axes[0]) + length(frame.forward() - axes[1]) + length(frame.up() - axes[2]);
        if (!(error <= rigid_tolerance) || !is_finite(frame.origin)) {
            field.fail("is not a rotation and a translation");
        }
        return frame;
    }

    std::vector<DumpPolygon> read_polygons(const std::vector<JsonField>& fields) const {
        std::vector<DumpPolygon> polygons;
        std::set<std::uint16_t> ids;
        for (const JsonField& field : fields) {
            DumpPolygon polygon = read_dump_polygon(field);
            if (!ids.insert(polygon.id).second) {
                field["Id"].fail(fmt::format("an earlier polygon has the id {} too", polygon.id));
            }
            if (polygon.corners.size() >= 3 && std::ranges::all_of(polygon.corners, is_finite)) {
                polygons.push_back(std::move(polygon));
            }
        }
        if (polygons.size() < fields.size()) {
            warn(fmt::format("left out {} with fewer than 3 corners, or with a corner that is not a number",
                             counted(fields.size() - polygons.size(), "polygon")));
        }
        return polygons;
    }

    std::string_view origin_;
    std::vector<std::string>* warnings_;
};

bool is_named_like_dump(const std::filesystem::path& file) {
    const std::string name = to_lower(to_utf8(file.filename()));
    return name.starts_with("0x") && name.ends_with(".json");
}

} // namespace

Sphere covering_sphere(std::span<const DumpPolygon> polygons) {
    glm::dvec3 sum{0};
    double count = 0;
    for (const DumpPolygon& polygon : polygons) {
        for (const Vec3& corner : polygon.corners) {
            sum += corner;
            ++count;
        }
    }
    Sphere sphere{sum / std::max(count, 1.0)};
    for (const DumpPolygon& polygon : polygons) {
        for (const Vec3& corner : polygon.corners) {
            sphere.radius = std::max(sphere.radius, length(corner - sphere.center));
        }
    }
    return sphere;
}

bool looks_like_dump(std::string_view head) {
    const std::string text = decode_text(std::string(head));
    const auto has = [&text](std::string_view key) { return text.find(key) != std::string::npos; };
    return trim(text).starts_with('{') && (has("\"CellId\"") || has("\"GfxObjId\"") || has("\"ResolvedPolygons\""));
}

bool holds_dumps(const std::filesystem::path& folder) {
    std::error_code error;
    return std::ranges::any_of(std::filesystem::directory_iterator(folder, error), is_named_like_dump);
}

void parse_dump(std::string_view text, std::string_view origin, Dumps& dumps) {
    const Json json = parse_json(text, origin);
    const JsonField root(json, origin);
    const DumpReader reader(origin, dumps.warnings);
    bool added = false;
    if (root.find("GfxObjId")) {
        const GfxObjDump model = reader.read_model(root);
        added = dumps.models.emplace(model.id, model).second;
    } else if (root.find("CellId")) {
        const CellDump cell = reader.read_cell(root);
        added = dumps.cells.emplace(cell.id, cell).second;
    } else {
        root.fail(R"(a dump has the key "CellId" or "GfxObjId")");
    }
    if (!added) {
        reader.warn("passed over, since an earlier file has the same id");
    }
}

Dumps read_dumps(const std::filesystem::path& path) {
    Dumps dumps;
    if (std::error_code error; !std::filesystem::is_directory(path, error)) {
        parse_dump(read_text_file(path, dump_size_limit), to_utf8(path), dumps);
        return dumps;
    }
    for (const std::filesystem::path& file : files_in(path, ".json")) {
        // Captures and scenes files lie in such folders too. A file that is named like a dump has to be one.
        if (is_named_like_dump(file) || looks_like_dump(read_head(file))) {
            parse_dump(read_text_file(file, dump_size_limit), to_utf8(file), dumps);
        }
    }
    if (dumps.cells.empty() && dumps.models.empty()) {
        dumps.warnings.push_back(fmt::format("{}: there is no cell or GfxObj dump in this folder", to_utf8(path)));
    }
    return dumps;
}

} // namespace sweepscope::formats
