#include "core/engine/motion/misfit.h"

#include "core/engine/sweep/sweep_observer.h"
#include "core/engine/world/locate.h"

#include <algorithm>

namespace sweepscope {
namespace {

/// A shallower overlap is the ordinary business of resting against something.
constexpr float least_misfit = 0.01f;
/// The floor that a mover stands on is this near, and so is one of the two surfaces that can squeeze it.
constexpr float touching_gap = 0.05f;

/// What a placement is pushed off or refused by, in order.
class BlockerRecorder final : public SweepObserver {
public:
    std::vector<Element> blockers;

    void on_event(const SweepEvent& event, const SweepState& state) override {
        const auto* decision = std::get_if<Decision>(&event);
        if (!decision || state.path.insert_type == InsertType::Transition) {
            return;
        }
        const Reason reason = decision->reason;
        if (reason == Reason::ForgivenEthereal || reason == Reason::ForgivenCreature) {
            std::erase_if(blockers, [&](const Element& blocker) { return decision->element.contains(blocker); });
        } else if ((reason == Reason::PushedOut || reason == Reason::Overlaps || reason == Reason::CenterInSolid) &&
                   std::ranges::count(blockers, decision->element) == 0) {
            blockers.push_back(decision->element);
        }
    }
};

/// A polygon's plane, as the mover meets it.
struct MetSurface {
    Element element;
    Vec3 normal = zero_vector;
    /// How far the mover would have to move along the normal to be clear of the plane.
    float depth = 0;
    /// How far the foot's centre is behind the plane.
    float behind = 0;
    /// From the line between the spheres' centres to the polygon itself, less the radius.
    float gap = 0;
};

/// The mover's spheres at one position, in that position's landblock.
class PosedMover {
public:
    PosedMover(const Mover& mover, const Position& at) : cell_(at.cell) {
        for (const Sphere& sphere : mover.used_spheres()) {
            spheres_.push_back({at.frame.localtoglobal(sphere.center * mover.scale), sphere.radius * mover.scale});
        }
    }

    /// How far it reaches in a direction, from the landblock's corner.
    float reach(const Vec3& direction) const {
        const auto of = [&](const Sphere& sphere) { return dot(sphere.center, direction) + sphere.radius; };
        return std::max(of(spheres_.front()), of(spheres_.back()));
    }

    MetSurface meet(const Element& element, const Polygon& polygon, const Position& owner, float scale) const {
        const Vec3 offset = block_offset(cell_, owner.cell);
        const Vec3 normal = owner.frame.localtoglobalvec(polygon.normal());
        const Vec3 corner = offset + owner.frame.localtoglobal(polygon.corners().front() * scale);
        MetSurface surface{element, normal, reach(-normal) + dot(corner, normal), dot(corner - foot().center, normal),
                           std::numeric_limits<float>::max()};
        for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
            const Vec3 center = glm::mix(foot().center, spheres_.back().center, share);
            const Vec3 local = owner.frame.globaltolocal(center - offset) / scale;
            surface.gap = std::min(surface.gap, length(polygon.nearest_point(local) - local) * scale - foot().radius);
        }
        return surface;
    }

private:
    const Sphere& foot() const { return spheres_.front(); }

    CellId cell_;
    std::vector<Sphere> spheres_;
};

/// None unless the element is a polygon.
std::optional<MetSurface> surface_of(WorldView& view, const DynamicObjects& objects, const PosedMover& mover,
                                     const Element& element) {
    if (element.kind != ElementKind::PhysicsPolygon) {
        return std::nullopt;
    }
    if (!element.object) {
        const EnvCell& room = *view.env_cell(element.cell);
        return mover.meet(element, *room.shape->physics.find_polygon(element.index), room.position, 1);
    }
    const std::vector<SolidPart>& parts = find_obstacle(view, objects, *element.object)->shapes.parts;
    const SolidPart& part = *std::ranges::find(parts, element.part, &SolidPart::index);
    return mover.meet(element, *part.tree->find_polygon(element.index), part.position, part.scale);
}

/// A room's polygons, nearest first, or the terrain under the mover.
std::vector<MetSurface> surfaces_of_cell(const Cell* cell, const Position& at, const PosedMover& mover) {
    const LandCell* land = cell ? cell->as_land() : nullptr;
    if (const TerrainTriangle* ground = land ? land->find_terrain_poly(at.frame.origin) : nullptr) {
        const auto index = static_cast<std::uint32_t>(ground - land->triangles.data());
        const Polygon polygon(0, {ground->corners.begin(), ground->corners.end()});
        return {mover.meet(Element::of(at.cell).member(ElementKind::Triangle, index), polygon, {at.cell, {}}, 1)};
    }
    const EnvCell* room = cell ? cell->as_env() : nullptr;
    if (!room) {
        return {};
    }
    std::vector<MetSurface> surfaces;
    for (const Polygon& polygon : room->shape->physics.polygons) {
        if (!polygon.is_degenerate()) {
            const Element element = Element::of(room->id()).member(ElementKind::PhysicsPolygon, polygon.id());
            surfaces.push_back(mover.meet(element, polygon, room->position, 1));
        }
    }
    std::ranges::stable_sort(surfaces, {}, &MetSurface::gap);
    return surfaces;
}

/// Makes `misfit` the tightest squeeze among the surfaces, if there is any.
bool find_squeeze(std::span<const MetSurface> surfaces, const PosedMover& mover, Misfit& misfit) {
    constexpr float least_opposed = 0.5f;
    for (const MetSurface& lower : surfaces) {
        for (const MetSurface& upper : surfaces) {
            if (dot(lower.normal, upper.normal) > -least_opposed || lower.normal.z < upper.normal.z) {
                continue;
            }
            // Depths are measured to whole planes. A mover that is in neither polygon has room, as beside a hatch.
            if (std::min(lower.gap, upper.gap) > -epsilon) {
                continue;
            }
            const Vec3 across = glm::normalize(lower.normal - upper.normal);
            const float size = mover.reach(across) + mover.reach(-across);
            const float excess = (lower.depth + upper.depth) / dot(lower.normal, across);
            // The two faces of one slab are opposed too, but have no room between them.
            if (excess > std::max(misfit.amount, epsilon) && excess < size) {
                misfit = {MisfitKind::Squeezed, misfit.asked, upper.element, lower.element, excess, size,
                          across.z > 0.7f};
            }
        }
    }
    return misfit.kind == MisfitKind::Squeezed;
}

std::optional<Position> game_position(WorldView& view, const Mover& mover, const Position& position) {
    return adjust_position(view, position, mover.spheres[0].center * mover.scale);
}

/// Where a placement that starts at `start` ends, if the game would accept that spot.
std::optional<Position> placed_from(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover,
                                    const Position& start, BlockerRecorder& recorder) {
    try {
        const SweepResult& result = sweeper.place({mover, start}, objects, &recorder);
        return result.ok && result.in_cell ? game_position(sweeper.view(), mover, result.position) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // the cell is not there, or the search is past its budget
    }
}

/// The room's own surfaces come first, since a placement that is stuck ends up pushing against anything at all.
bool is_squeezed(std::vector<MetSurface> of_room, std::span<const MetSurface> met, const PosedMover& mover,
                 Misfit& misfit) {
    std::erase_if(of_room, [](const MetSurface& surface) { return surface.gap > touching_gap; });
    if (find_squeeze(of_room, mover, misfit)) {
        return true;
    }
    of_room.insert(of_room.end(), met.begin(), met.end());
    return find_squeeze(of_room, mover, misfit);
}

std::string metres_text(float length) {
    return format_number(length) + " m";
}

MisfitWording cause_of(const Misfit& misfit) {
    const std::string amount = metres_text(misfit.amount);
    const std::string_view way = misfit.too_tall ? "tall" : "wide";
    if (misfit.kind == MisfitKind::Squeezed) {
        return {fmt::format("it is {0} too {1}, being {2} {1} with only {3} between {{}} and {{}}", amount, way,
                            metres_text(misfit.size), metres_text(misfit.size - misfit.amount)),
                {misfit.opposite, misfit.blocker}};
    }
    if (!misfit.blocker) {
        return {misfit.kind == MisfitKind::Outside ? "no cell holds its centre" : "there is no room for it"};
    }
    if (misfit.kind == MisfitKind::WrongCell) {
        return {fmt::format("its centre is in {{}}, which the game does not find from {}", misfit.asked.cell),
                {misfit.blocker}};
    }
    if (misfit.kind == MisfitKind::Outside) {
        return {fmt::format("its centre is {} behind {{}}, where no cell holds it", amount), {misfit.blocker}};
    }
    return {misfit.amount > 0 ? fmt::format("it is {} into {{}}", amount) : "it overlaps {}", {misfit.blocker}};
}

} // namespace

std::optional<Misfit> find_misfit(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover,
                                  const Position& asked) {
    WorldView& view = sweeper.view();
    const std::optional<Position> held = game_position(view, mover, asked);
    const std::optional<Position> located = held ? held : locate(view, asked, mover.spheres[0].center * mover.scale);
    const Position start = located.value_or(asked);
    BlockerRecorder recorder;
    Misfit misfit{.asked = asked, .nearest = placed_from(sweeper, objects, mover, start, recorder)};

    const PosedMover posed(mover, start);
    std::vector<MetSurface> met;
    for (const Element& blocker : recorder.blockers) {
        if (const auto surface = surface_of(view, objects, posed, blocker)) {
            met.push_back(*surface);
        }
    }
    const std::vector<MetSurface> of_room = surfaces_of_cell(view.cell(start.cell), start, posed);
    if (!misfit.nearest && is_squeezed(of_room, met, posed, misfit)) {
        return misfit;
    }
    if (!held && located) {
        return Misfit{MisfitKind::WrongCell, asked, Element::of(located->cell), {}, 0, 0, false, misfit.nearest};
    }
    if (!held) {
        const auto wall = std::ranges::find_if(of_room, [](const MetSurface& surface) { return surface.behind > 0; });
        misfit.kind = MisfitKind::Outside;
        misfit.blocker = wall == of_room.end() ? Element{} : wall->element;
        misfit.amount = wall == of_room.end() ? 0 : wall->behind;
        return misfit;
    }
    misfit.blocker = recorder.blockers.empty() ? Element{} : recorder.blockers.front();
    const bool is_measured = !met.empty() && met.front().element == misfit.blocker;
    misfit.amount = is_measured ? met.front().depth : 0;
    const bool fits =
        misfit.nearest &&
        (!misfit.blocker || (is_measured && misfit.amount < least_misfit && recorder.blockers.size() == 1));
    return fits ? std::nullopt : std::optional(misfit);
}

MisfitWording wording_of(const Misfit& misfit) {
    MisfitWording wording = cause_of(misfit);
    if (const std::optional<Position>& nearest = misfit.nearest) {
        const Vec3& origin = nearest->frame.origin;
        wording.pattern += fmt::format("; the nearest fit is {} [{} {} {}], {} away", nearest->cell,
                                       format_number(origin.x), format_number(origin.y), format_number(origin.z),
                                       metres_text(distance(misfit.asked, *nearest)));
    }
    return wording;
}

std::string describe(const Misfit& misfit) {
    MisfitWording wording = wording_of(misfit);
    for (const Element& element : wording.elements) {
        wording.pattern.replace(wording.pattern.find("{}"), 2, describe(element));
    }
    return wording.pattern;
}

} // namespace sweepscope
