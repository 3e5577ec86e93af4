#include "core/model/trace/trace_queries.h"
#include "core/tools/draw/highlight.h"
#include "core/tools/explain/phrases.h"
#include "widgets/model/small_widgets.h"
#include "widgets/panels/sweep/sweep_panel.h"

#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

class ContactsPanel : public SweepPanel {
public:
    explicit ContactsPanel(Workspace& workspace)
        : SweepPanel(workspace),
          tree_(new FieldTree(workspace, FieldStyle::Values,
                              "Go to a tick in which a mover sweeps, to see its planes and normals.")) {
        panel_layout(this)->addWidget(tree_);
    }

private:
    draw::Overlay refresh() override {
        if (shown() == no_event) {
            tree_->set_fields({});
            return {};
        }
        const TraceState& state = trace().state_at(shown());
        const CollisionInfo& found = state.collisions;
        Field last_known = plane_group("Last known", found.last_known_contact_plane, SweepField::LastKnownPlane);
        last_known.open = false;
        tree_->set_fields({plane_group("Contact plane", found.contact_plane, SweepField::ContactPlane), last_known,
                           normal_group("Collision normal", found.collision_normal, SweepField::CollisionNormal),
                           normal_group("Sliding normal", found.sliding_normal, SweepField::SlidingNormal),
                           walkable_group(state.walkable)});

        draw::Overlay overlay{state.path.check_pos.cell.landblock()};
        const Element ground =
            found.contact_plane.valid ? source_of(trace(), shown(), SweepField::ContactPlane) : Element{};
        for (const Element& element : {ground, state.walkable == ground ? Element{} : state.walkable}) {
            add_element(overlay, view(), objects(), element, {colors::contact_plane, 0.15f});
        }
        return overlay;
    }

    void add_origin(Field& group, SweepField field) const {
        if (const Element source = source_of(trace(), shown(), field); field != SweepField::Walkable) {
            group.children.push_back(link_row("from", source ? trace().describe(source) : "nothing met here", source));
        }
        const EventIndex set = last_set(trace(), shown(), field);
        const EventIndex call = set == no_event ? set : trace().call_at(set);
        const std::string_view name =
            call == no_event ? "the sweep's set-up" : name_of(trace().events[call].as<CallEntered>()->call);
        Field row = text_row("set by", name, "Moves the cursor back to that moment.");
        row.other_link = set == no_event ? "" : fmt::format("event:{}", set);
        group.children.push_back(row);
    }

    void add_slope(Field& group, const Vec3& normal) const {
        const float limit = trace().rules.floor_z();
        const bool walkable = normal.z >= limit;
        Field row = text_row(
            "slope",
            fmt::format("{} {} {}", explain::slope(normal.z), walkable ? "within" : "over", explain::slope(limit)),
            walkable ? "It can be walked on." : "It is too steep to walk on.");
        row.mark = walkable ? inspect::Emphasis::Good : inspect::Emphasis::Notable;
        group.children.push_back(row);
    }

    Field plane_group(const char* name, const Sticky<Contact>& contact, SweepField field) const {
        Field group = text_row(name, contact.valid ? format_vector(contact.value.plane.normal) : "none");
        if (contact.valid) {
            add_slope(group, contact.value.plane.normal);
            group.children.push_back(text_row("d", format_number(contact.value.plane.d), "The plane is N·p + d = 0."));
            group.children.push_back(link_row("cell", to_string(contact.value.cell), Element::of(contact.value.cell)));
            group.children.push_back(text_row("water", contact.value.water ? "yes" : "no"));
            add_origin(group, field);
        }
        return group;
    }

    Field normal_group(const char* name, const Sticky<Vec3>& normal, SweepField field) const {
        Field group = text_row(name, normal.valid ? format_vector(normal.value) : "none");
        if (normal.valid) {
            if (field == SweepField::CollisionNormal) {
                add_slope(group, normal.value);
            }
            add_origin(group, field);
        }
        return group;
    }

    std::optional<Vec3> normal_of(const Element& polygon) const {
        const auto turned = [&polygon](const PhysicsTree& tree, const Position& position) {
            const Polygon* found = tree.find_polygon(polygon.index);
            return found ? std::optional(position.frame.localtoglobalvec(found->normal())) : std::nullopt;
        };
        if (const EnvCell* room = polygon.object ? nullptr : view().env_cell(polygon.cell)) {
            return turned(room->shape->physics, room->position);
        }
        if (const Obstacle* owner = polygon.object ? find_obstacle(view(), objects(), *polygon.object) : nullptr) {
            for (const SolidPart& part : owner->shapes.parts) {
                if (part.index == polygon.part) {
                    return turned(*part.tree, part.position);
                }
            }
        }
        return std::nullopt;
    }

    Field walkable_group(const Element& polygon) const {
        Field group = link_row("Walkable", polygon ? trace().describe(polygon) : "none", polygon);
        if (polygon) {
            if (const auto normal = normal_of(polygon)) {
                add_slope(group, *normal);
            }
            add_origin(group, SweepField::Walkable);
        }
        return group;
    }

    FieldTree* tree_;
};

} // namespace

SweepPanel* make_contacts_panel(Workspace& workspace) {
    return new ContactsPanel(workspace);
}

} // namespace sweepscope::ui
