#include "core/tools/repro/mesh_scene.h"

#include "core/model/scenario/edits.h"
#include "core/model/surfaces/collision_geometry.h"
#include "core/model/surfaces/convex.h"
#include "core/tools/repro/made_sweeps.h"

namespace sweepscope::repro {
namespace {

using formats::MeshNode;

MeshNode coloured_node(std::string name, Color colour) {
    return {std::move(name), {colour.r, colour.g, colour.b, colour.a}};
}

/// Sorts groups of polygons into cells, objects and parts.
class NodeTree {
public:
    void add(CollisionGroup group) {
        Cell& cell = cells_[group.cell];
        if (group.owner.object) {
            cell.objects[*group.owner.object][group.owner] = std::move(group.polygons);
        } else {
            cell.polygons = std::move(group.polygons);
        }
    }

    MeshNode finish(LandblockId landblock) && {
        MeshNode root{"collision_" + to_string(landblock)};
        for (auto& [id, cell] : cells_) {
            MeshNode& cell_node = root.children.emplace_back(node_for(Element::of(id), std::move(cell.polygons)));
            for (auto& [ref, parts] : cell.objects) {
                MeshNode& object_node = cell_node.children.emplace_back(node_for(Element::of(ref), {}));
                for (auto& [part, polygons] : parts) {
                    object_node.children.push_back(node_for(part, std::move(polygons)));
                }
            }
        }
        return root;
    }

private:
    using Polygons = std::vector<Corners>;
    struct Cell {
        Polygons polygons;
        std::map<ObjectRef, std::map<Element, Polygons>> objects;
    };

    static MeshNode node_for(const Element& element, Polygons polygons) {
        const Color cell_colour = element.cell.is_indoors() ? colors::room : colors::terrain;
        MeshNode node = coloured_node(to_string(element), element.object ? owner_color(*element.object) : cell_colour);
        node.polygons = std::move(polygons);
        return node;
    }

    std::map<CellId, Cell> cells_;
};

MeshNode spheres_node(std::string name, const Mover& mover, const Position& at, LandblockId landblock) {
    constexpr int segments = 16;
    MeshNode node = coloured_node(std::move(name), colors::mover.faded(0.6f));
    for (const Sphere& sphere : mover.used_spheres()) {
        const Vec3 center = frame_in(at, landblock).localtoglobal(sphere.center * mover.scale);
        std::ranges::move(sphere_faces({center, sphere.radius * mover.scale}, segments),
                          std::back_inserter(node.polygons));
    }
    return node;
}

/// A square for each plane that the actor comes to stand on.
MeshNode contacts_node(std::string name, std::span<const MadeSweep* const> sweeps, LandblockId landblock) {
    MeshNode node = coloured_node(std::move(name), colors::contact_plane.faded(0.6f));
    std::optional<Plane> previous;
    for (const MadeSweep* sweep : sweeps) {
        const auto contact = sweep->result.collisions.contact_plane.get();
        if (contact && contact->plane != previous) {
            const Plane& plane = *(previous = contact->plane);
            const Plane moved{plane.normal,
                              plane.d - dot(plane.normal, block_offset(landblock, contact->cell.landblock()))};
            node.polygons.push_back(square_on(moved, sweep->result.position.origin_in(landblock), 0.6f));
        }
    }
    return node;
}

MeshNode actor_node(const Run& run, const Track& track, std::span<const MadeSweep* const> sweeps, Tick first,
                    LandblockId landblock) {
    const std::string name = fmt::format("{}_{}", formats::plain_name(track.name).substr(0, 24), track.id);
    MeshNode path = coloured_node(name + "_path", colors::ok);
    MeshNode wanted = coloured_node(name + "_wanted", colors::wanted);
    MeshNode node{name};
    std::optional<Mover> mover;
    if (!sweeps.empty()) {
        mover = mover_of(sweeps.back()->request);
        if (const auto* start = std::get_if<SweepRequest>(&sweeps.front()->request)) {
            path.polyline.push_back(start->from.origin_in(landblock));
            node.children.push_back(spheres_node(name + "_start", start->mover, start->from, landblock));
        }
        if (const auto* end = std::get_if<SweepRequest>(&sweeps.back()->request)) {
            wanted.polyline = {end->from.origin_in(landblock), end->to.origin_in(landblock)};
        }
    } else if (track.is_mover()) {
        mover = run.state_at(run.last_tick()).find_body(track.id)->mover;
    }
    std::optional<Position> end;
    for (Tick tick = first; tick <= run.last_tick(); ++tick) {
        if (const Sample& sample = run.sample(*run.find_track(track.id), tick); sample.has(SampleFlag::Present)) {
            end = sample.position();
            path.polyline.push_back(end->origin_in(landblock));
        }
    }
    if (mover && end) {
        node.children.push_back(spheres_node(name + "_end", *mover, *end, landblock));
    }
    for (MeshNode* line : {&path, &wanted}) {
        line->polyline.erase(std::ranges::unique(line->polyline).begin(), line->polyline.end());
    }
    node.children.insert(node.children.end(), {path, wanted, contacts_node(name + "_contacts", sweeps, landblock)});
    return node;
}

} // namespace

MeshNode geometry_scene(WorldView& view, const DynamicObjects& objects, std::span<const Element> elements,
                        LandblockId landblock, Progress& progress) {
    NodeTree tree;
    progress.start(elements.size());
    for (const Element& element : elements) {
        progress.advance();
        for (CollisionGroup& group : collision_geometry(view, objects, element, landblock)) {
            tree.add(std::move(group));
        }
    }
    return std::move(tree).finish(landblock);
}

MeshNode run_scene(const Run& run, const Cut& cut, Progress& progress) {
    check_cut(run, cut);
    const Scenario sliced = slice(run, cut.first, cut.last);
    const Run stretch(open_world(sliced.world, run.opened_world().get()), sliced, nullptr, &progress);
    const TouchedParts footprint = footprint_of(*stretch.opened_world(), sliced, sliced.rules, progress);
    const State state = stretch.state_at(cut.last);
    const LandblockId landblock = footprint.cells.empty() ? LandblockId{} : footprint.cells.begin()->landblock();
    WorldView view(stretch.world(), sliced.rules);
    NodeTree tree;
    const auto add_own_geometry = [&](const Element& element) {
        for (CollisionGroup& group : collision_geometry(view, state.objects, element, landblock)) {
            if (element.object || !group.owner.object) {
                tree.add(std::move(group));
            }
        }
    };
    for (const CellId cell : footprint.cells) {
        add_own_geometry(Element::of(cell));
    }
    for (const ObjectRef& ref : footprint.objects) {
        if (!state.find_body(ref.id())) {
            add_own_geometry(Element::of(ref));
        }
    }
    MeshNode root = std::move(tree).finish(landblock);

    const std::vector<MadeSweep> sweeps = bare_sweeps(stretch, {cut.first});
    std::map<ObjectId, std::vector<const MadeSweep*>> by_actor;
    for (const MadeSweep& sweep : sweeps) {
        by_actor[sweep.actor].push_back(&sweep);
    }
    for (const Track& track : stretch.tracks()) {
        root.children.push_back(actor_node(stretch, track, by_actor[track.id], cut.first, landblock));
    }
    return root;
}

} // namespace sweepscope::repro
