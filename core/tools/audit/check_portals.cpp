#include "core/base/error.h"
#include "core/engine/dat/records.h"
#include "core/engine/dat/source.h"
#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/audit/checks.h"
#include "core/tools/audit/site.h"

#include <set>

namespace sweepscope::audit {
namespace {

/// Corners that are stored as floats in two turned frames agree to far better than this.
constexpr float match_tolerance = 0.02f;

/// A portal of a room or of a building.
struct Mouth {
    Element element;
    CellId cell;
    /// 0 for the outdoors.
    CellId leads_to;
    bool exact_match = false;
    /// Empty if a building's model has no polygon for it.
    Corners corners;
    Vec3 center = zero_vector;
};

using Mouths = std::vector<Mouth>;

Mouths mouths_of(const EnvCell& room) {
    Mouths mouths;
    for (std::uint32_t i = 0; i < room.portals.size(); ++i) {
        const CellPortal& portal = room.portals[i];
        const Corners corners = placed(portal.polygon->corners(), room.position.frame);
        mouths.push_back({Element::of(room.id()).member(ElementKind::Portal, i), room.id(), portal.other_cell,
                          portal.exact_match, corners, center_of(corners)});
    }
    return mouths;
}

/// A building's portal polygons are named by the PORT nodes of its drawing tree.
Corners shell_opening(const dat::GfxObj& shell, std::uint32_t portal) {
    for (const dat::BspNode& node : shell.drawing_bsp.nodes) {
        const auto found = std::ranges::find(node.portals, portal, &dat::CPortalPoly::portal_index);
        if (found != node.portals.end()) {
            return shell.vertex_array.corners(*dat::find_by_id(shell.polygons, found->polygon));
        }
    }
    return {};
}

Mouths building_mouths(const Site& site) {
    Mouths mouths;
    const dat::Source& source = site.world().source();
    for (const Building& building : site.block->buildings) {
        const Object& shell = building.shell.object;
        const auto info = dat::require<dat::LandBlockInfo>(source, site.id.info_record());
        const auto model = dat::require<dat::GfxObj>(source, shell.model->parts[0].mesh->id);
        for (std::uint32_t i = 0; i < building.portals.size(); ++i) {
            const Corners corners = placed(shell_opening(model, i), shell.part_position(0).frame);
            mouths.push_back({Element::of(shell.ref).member(ElementKind::Portal, i), shell.position.cell,
                              building.portals[i].room,
                              info.buildings[shell.ref.index].portals[i].flags.has(dat::PortalFlag::ExactMatch),
                              corners, corners.empty() ? shell.position.frame.origin : center_of(corners)});
        }
    }
    return mouths;
}

/// The farthest that a corner of either lies from the other.
float difference_between(const Mouth& a, const Mouth& b) {
    float most = 0;
    for (const auto& [own, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        for (const Vec3& corner : own->corners) {
            most = std::max(most, distance_to({&other->corners, 1}, corner));
        }
    }
    return most;
}

/// The rooms that can be reached from this one without going outdoors, itself first.
std::vector<const EnvCell*> rooms_joined_to(const EnvCell& start) {
    std::vector rooms{&start};
    std::set seen{&start};
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        for (const CellPortal& portal : rooms[i]->portals) {
            if (portal.other && seen.insert(portal.other).second) {
                rooms.push_back(portal.other);
            }
        }
    }
    return rooms;
}

/// A building leads into the room, or stands round it.
bool is_housed(const Landblock& block, const EnvCell& room) {
    return std::ranges::any_of(block.buildings, [&](const Building& building) {
        return std::ranges::count(building.portals, room.id(), &BuildingPortal::room) > 0 ||
               building.shell.bounds.contains(cell_bounds(room).center());
    });
}

class PortalCheck {
public:
    PortalCheck(const Site& site, Findings& findings)
        : site_(site), findings_(findings), outside_(building_mouths(site)) {}

    void run() {
        for (const EnvCell& room : site_.block->env_cells) {
            for (const Mouth& mouth : mouths_of(room)) {
                check(mouth, room.id());
            }
        }
        for (const Mouth& mouth : outside_) {
            check(mouth, {});
        }
    }

private:
    void report(FindingKind kind, const Mouth& mouth, std::string_view what, Severity severity = Severity::Error) {
        // A building's doorway is known by the room behind it.
        const CellId cell =
            !mouth.cell.is_indoors() && site_.block->find_env_cell(mouth.leads_to) ? mouth.leads_to : mouth.cell;
        findings_.push_back(
            {kind, severity, cell, mouth.center, sentence_about(describe(mouth.element), what), mouth.element});
        if (!mouth.corners.empty()) {
            findings_.back().outline = {mouth.corners};
        }
    }

    Mouths far_side(const Mouth& mouth) const {
        return mouth.leads_to ? mouths_of(*site_.block->find_env_cell(mouth.leads_to)) : outside_;
    }

    /// The nearest of the portals on the far side that lead back to `home`.
    std::optional<Mouth> partner_of(const Mouth& mouth, CellId home) const {
        Mouths back = far_side(mouth);
        std::erase_if(back, [&](const Mouth& other) { return other.leads_to != home; });
        const auto nearest =
            std::ranges::min_element(back, {}, [&](const Mouth& other) { return length(other.center - mouth.center); });
        return nearest == back.end() ? std::nullopt : std::optional(*nearest);
    }

    /// A building that could not be loaded has a finding of its own, and takes its portals with it.
    bool lacks_a_building() const {
        return std::ranges::any_of(site_.block->problems, [](const Problem& problem) {
            return problem.kind != ProblemKind::Ignored && problem.element.object &&
                   problem.element.object->source == ObjectSource::Building;
        });
    }

    /// An editor that deletes a building leaves its rooms behind. They get one finding, however many ways out they
    /// have.
    bool reports_no_building(const Mouth& mouth) {
        if (unhoused_.contains(mouth.cell)) {
            return true;
        }
        const std::vector<const EnvCell*> rooms = rooms_joined_to(*site_.block->find_env_cell(mouth.cell));
        if (lacks_a_building() ||
            std::ranges::any_of(rooms, [&](const EnvCell* room) { return is_housed(*site_.block, *room); })) {
            return false;
        }
        std::ranges::transform(rooms, std::inserter(unhoused_, unhoused_.end()), &EnvCell::id);
        findings_.push_back(
            {FindingKind::NoBuilding, Severity::Warning, mouth.cell, mouth.center,
             fmt::format("These rooms belong to no building: cell {} and the {} joined to it. They lead "
                         "outdoors, but nothing leads in, as when a building has been deleted.",
                         mouth.cell, counted(rooms.size() - 1, "room")),
             Element::of(mouth.cell)});
        return true;
    }

    /// The portal back is there, but names a missing cell. That one has the finding.
    bool faces_a_dead_end(const Mouth& mouth) const {
        return std::ranges::any_of(far_side(mouth), [&](const Mouth& other) {
            return other.leads_to && !site_.block->find_env_cell(other.leads_to) &&
                   length(other.center - mouth.center) < 0.5f;
        });
    }

    void check(const Mouth& mouth, CellId home) {
        if (mouth.leads_to && !site_.block->find_env_cell(mouth.leads_to)) {
            // A cell that is there but cannot be loaded has the error, and this is only its consequence.
            const bool stored = mouth.leads_to.is_env_cell() &&
                                site_.world().source().contains(dat::Kind::Cell, mouth.leads_to.record());
            report(FindingKind::MissingCell, mouth,
                   fmt::format("leads to cell {}, which {}", mouth.leads_to,
                               stored ? "cannot be loaded" : "is not in the dats"),
                   stored ? Severity::Warning : Severity::Error);
        } else if (const std::optional<Mouth> partner = partner_of(mouth, home)) {
            compare(mouth, *partner, home);
        } else if (faces_a_dead_end(mouth) || (!mouth.leads_to && reports_no_building(mouth))) {
            return;
        } else if (mouth.leads_to) {
            report(FindingKind::OneWayPortal, mouth,
                   fmt::format("leads to cell {}, which has no portal back", mouth.leads_to));
        } else {
            report(FindingKind::OneWayPortal, mouth, "leads outdoors, and no building has a portal back",
                   lacks_a_building() ? Severity::Warning : Severity::Error);
        }
    }

    void compare(const Mouth& mouth, const Mouth& partner, CellId home) {
        if (mouth.corners.empty() || partner.corners.empty()) {
            return;
        }
        // Where two cells are joined twice and one portal is gone, the nearest that is left belongs to another.
        const bool mutual = partner_of(partner, mouth.leads_to).value_or(mouth).element == mouth.element;
        const float difference = difference_between(mouth, partner);
        if (!mutual && distance_to({&partner.corners, 1}, mouth.center) > match_tolerance) {
            report(FindingKind::OneWayPortal, mouth, "has no portal back at the same place",
                   mouth.exact_match ? Severity::Error : Severity::Warning);
            return;
        }
        const bool partner_reports =
            mutual && partner.exact_match && mouth.leads_to && (!home || mouth.leads_to < home);
        if (mouth.exact_match && difference > match_tolerance && !partner_reports) {
            report(FindingKind::MismatchedPortal, mouth,
                   fmt::format("claims an exact match, but differs by up to {} m from its partner, {}",
                               format_number(difference, 2), describe(partner.element)));
        }
    }

    const Site& site_;
    Findings& findings_;
    Mouths outside_;
    std::set<CellId> unhoused_;
};

} // namespace

void check_portals(const Site& site, Findings& findings) {
    PortalCheck(site, findings).run();
}

} // namespace sweepscope::audit
