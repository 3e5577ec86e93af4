#include "core/engine/dat/source.h"
#include "core/engine/world/poses.h"
#include "core/engine/world/registration.h"
#include "core/model/scenario/cast.h"
#include "core/model/surfaces/reach.h"
#include "core/tools/draw/highlight.h"
#include "core/tools/explain/event_text.h"
#include "core/tools/explain/phrases.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/panels/sweep/sweep_panel.h"

#include <QSlider>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

struct FloodRecorder : CellListObserver {
    std::vector<CellJoined> joined;
    std::vector<CellId> pruned;

    void cell_joined(const CellJoined& event) override { joined.push_back(event); }
    void cell_pruned(const CellPruned& event) override { pruned.push_back(event.cell); }
};

std::string why_these_shapes(const Obstacle& obstacle, const Rules& rules) {
    const Object& object = obstacle.object;
    const Shapes retail = make_obstacle(object, {}).shapes;
    std::string text = "It has no physics BSP, no cylsphere and no sphere, so retail collides with nothing.";
    if (object.ref.source == ObjectSource::Building) {
        text = "Of a building, retail collides only with the physics BSP of part 0.";
    } else if (!retail.parts.empty()) {
        text = fmt::format(
            "Retail collides with the physics BSP of {}, since it has HasPhysicsBSP, and with no round shape.",
            counted(retail.parts.size(), "part"));
    } else if (!retail.cylspheres.empty()) {
        text = fmt::format("Retail collides with {}, since no part has a physics BSP.",
                           counted(retail.cylspheres.size(), "cylsphere"));
    } else if (!retail.spheres.empty()) {
        text = fmt::format("Retail collides with {}, since it has no physics BSP and no cylsphere.",
                           counted(retail.spheres.size(), "sphere"));
    }
    if (make_obstacle(object, rules).shapes != retail) {
        text += " The switches that are on change that.";
    }
    return object.state.has(PhysicsFlag::Ethereal) ? text + " It is Ethereal, so it blocks nobody." : text;
}

/// How an object came by its cells.
struct Registration {
    /// None for a mover, which has the cells of its last sweep, and for a building.
    std::optional<RegisteredBy> by;
    FloodRecorder record;
};

const char* flood_shapes(RegisteredBy by) {
    constexpr std::array ways{"its parts' boxes", "its cylspheres' bases", "its sorting sphere", "its own cell only",
                              "the grid rule"};
    return ways.at(static_cast<std::size_t>(by));
}

explain::Sentence why_these_cells(const Obstacle& obstacle, const Registration& flood) {
    constexpr std::size_t most_named = 3;
    const std::string count = counted(obstacle.cells.size(), "cell");
    if (!flood.by) {
        return obstacle.object.has_weenie() ? explain::say("is in the {} of its last sweep.", count)
                                            : "is found only through its own land cell.";
    }
    std::vector<explain::Sentence> cells;
    for (const CellJoined& joined : flood.record.joined) {
        if (cells.size() < most_named && std::ranges::count(obstacle.cells, joined.cell) > 0) {
            cells.push_back(explain::say("{} ({})", explain::link(joined.cell), explain::join_text(joined)));
        }
    }
    if (obstacle.cells.size() > cells.size()) {
        cells.emplace_back(fmt::format("{} more", obstacle.cells.size() - cells.size()));
    }
    explain::Sentence text = explain::say("is registered in {}, by {}", count, flood_shapes(*flood.by));
    text += cells.empty() ? "." : explain::say(": {}.", explain::listed(cells));
    const bool could_spread = *flood.by != RegisteredBy::OwnCell && *flood.by != RegisteredBy::Grid;
    if (!could_spread || flood.record.joined.size() != 1) {
        return text;
    }
    return text.then(flood.record.joined.front().cell.is_indoors()
                         ? "The flood leaves a room only where those shapes reach through a portal, and none does."
                         : "Those shapes reach no other land cell, and no portal of a building in this one.");
}

// From closed to open; empty unless it is a door with a motion table.
std::vector<Pose> swing_poses(const World& world, const Model& model, DatId table) {
    std::vector<Pose> poses;
    for (const Clip& clip : table ? link_clips(world, table, MotionCommand::On) : std::vector<Clip>()) {
        for (int step = 0; step <= clip.high_frame - clip.low_frame; ++step) {
            poses.push_back(
                animated_pose(model, *clip.animation, clip.first_frame() + (clip.framerate < 0 ? -step : step)));
        }
    }
    return poses;
}

class RegistrationPanel : public SweepPanel {
public:
    explicit RegistrationPanel(Workspace& workspace)
        : SweepPanel(workspace), summary_(link_label(workspace)),
          tree_(new FieldTree(workspace, FieldStyle::Values,
                              "Select a door or any other object, to see its shapes and its cells.")) {
        summary_->setMargin(4);
        slider_->setToolTip("Poses the door. This changes only what this panel shows and draws.");
        auto* row = new QHBoxLayout(swing_);
        row->setContentsMargins(4, 0, 4, 2);
        row->addWidget(plain_label("Closed"));
        row->addWidget(slider_, 1);
        row->addWidget(plain_label("Open"));
        swing_->hide();
        QVBoxLayout* column = panel_layout(this);
        column->addWidget(summary_);
        column->addWidget(swing_);
        column->addWidget(tree_, 1);
        connect(slider_, &QSlider::valueChanged, this, [this] {
            posed_ = true;
            request_refresh();
        });
    }

private:
    draw::Overlay refresh() override {
        const Obstacle* chosen = chosen_obstacle();
        summary_->setVisible(chosen != nullptr);
        if (!chosen) {
            swing_->hide();
            tree_->set_fields({});
            return {};
        }
        const Obstacle obstacle = posed(*chosen);
        const Object& object = obstacle.object;
        const std::vector<UnlistedReach> beyond = unlisted_reach(view(), obstacle);
        const Registration flood = flood_of(*chosen);
        QString html = link_html(element_link(Element::of(object.ref)), to_qt(name_of_object(object))) + " " +
                       sentence_html(why_these_cells(*chosen, flood)) + "<br>" +
                       text_html(to_qt(why_these_shapes(obstacle, view().rules())));
        for (const UnlistedReach& reach : beyond) {
            html += QString("<br><span style='color:%1'>It reaches %2, which does not list it.</span>")
                        .arg(theme::changed.name(),
                             link_html(element_link(Element::of(reach.cell)), to_qt(to_string(reach.cell))));
        }
        summary_->setText(html);
        const DatId model = object.model->id;
        const bool has_record = view().world().source().contains(dat::Kind::Portal, model);
        tree_->set_fields({has_record ? link_row("Model", to_string(model), Element::of(model))
                                      : text_row("Model", "built in", "No dat has a record of it."),
                           text_row("State", to_string(object.state), to_hex(object.state.bits())),
                           flood_group(*chosen, flood), parts_group(obstacle), round_group(obstacle)});
        return shapes_overlay(obstacle, beyond);
    }

    // A swing leaves a door's shadows where they are, so the posed copy keeps its cells.
    Obstacle posed(const Obstacle& chosen) {
        Object object = chosen.object;
        const ScenarioSpawn* spawn = document().run()->cast().find_spawn(object.id());
        const DatId table = spawn && spawn->motion_table ? spawn->motion_table : object.model->default_motion_table;
        const std::vector<Pose> poses = swing_poses(view().world(), *object.model, table);
        const QSignalBlocker quiet(slider_);
        posed_ = std::exchange(posed_object_, object.ref) == object.ref && posed_ && poses.size() > 1;
        swing_->setVisible(poses.size() > 1);
        slider_->setRange(0, std::max(1, static_cast<int>(poses.size()) - 1));
        if (!posed_) {
            slider_->setValue(object.state.has(PhysicsFlag::Ethereal) ? slider_->maximum() : 0);
            return chosen;
        }
        object.pose = poses.at(slider_->value());
        Obstacle obstacle = make_obstacle(std::move(object), view().rules());
        obstacle.cells = chosen.cells;
        return obstacle;
    }

    static Field flood_row(const CellJoined& joined, const ObjectRef& ref, RegisteredBy by, bool pruned) {
        const std::string reason = explain::join_text(joined).text();
        Field row = link_row(joined.from ? "cell" : reason, to_string(joined.cell), Element::of(joined.cell));
        row.help = reason;
        if (pruned || !joined.loaded) {
            row.name = pruned ? "pruned" : "not loaded";
        }
        if (joined.from) {
            const Element from = Element::of(joined.from);
            row.children.push_back(link_row("from", to_string(joined.from), from));
            if (joined.from.is_indoors()) {
                row.children.push_back(link_row("through", fmt::format("portal {}", joined.portal),
                                                from.member(ElementKind::Portal, joined.portal)));
            } else if (joined.reason == JoinReason::Building) {
                row.children.push_back(text_row("through", fmt::format("building portal {}", joined.portal)));
            }
        }
        if (joined.reason != JoinReason::OwnCell && by == RegisteredBy::PartBoxes) {
            row.children.push_back(
                link_row("reached by", fmt::format("part {}", joined.shape), Element::of_part(ref, joined.shape)));
        } else if (joined.reason != JoinReason::OwnCell && by == RegisteredBy::CylSpheres) {
            row.children.push_back(text_row("reached by", fmt::format("cylsphere {}", joined.shape)));
        }
        return row;
    }

    Registration flood_of(const Obstacle& now) const {
        const Object& object = now.object;
        Registration flood;
        if (object.ref.source != ObjectSource::Building && !document().state()->find_body(object.id())) {
            // A door was registered as it entered the world, however it has swung since.
            const Cast& cast = document().run()->cast();
            const Obstacle& registered = cast.find_spawn(object.id()) ? *cast.objects.find(object.id()) : now;
            flood.by = registered_by(registered, view().rules());
            calc_cross_cells(view(), registered, &flood.record);
        }
        return flood;
    }

    static Field flood_group(const Obstacle& now, const Registration& flood) {
        if (!flood.by) {
            Field group = text_row("Cells", now.object.has_weenie() ? "of its last sweep" : "its own land cell only");
            for (const CellId cell : now.cells) {
                group.children.push_back(link_row("cell", to_string(cell), Element::of(cell)));
            }
            return group;
        }
        Field group = text_row("Flood by", flood_shapes(*flood.by));
        for (const CellJoined& joined : flood.record.joined) {
            group.children.push_back(
                flood_row(joined, now.object.ref, *flood.by, std::ranges::count(flood.record.pruned, joined.cell) > 0));
        }
        return group;
    }

    static Field parts_group(const Obstacle& obstacle) {
        const Object& object = obstacle.object;
        Field group = text_row("Parts", std::to_string(object.model->parts.size()));
        for (std::uint32_t index = 0; index < object.model->parts.size(); ++index) {
            const PartMesh& mesh = *object.model->parts[index].mesh;
            const Frame frame = object.pose && index < object.pose->size() ? (*object.pose)[index] : Frame();
            const Quat& turn = frame.rotation();
            const char* unused = mesh.physics ? "BSP, not used" : "no physics BSP";
            const bool collides = std::ranges::count(obstacle.shapes.parts, index, &SolidPart::index) > 0;
            Field row = link_row(fmt::format("part {}", index), collides ? "BSP, collides" : unused,
                                 Element::of_part(object.ref, index));
            row.open = false;
            row.children = {link_row("GfxObj", to_string(mesh.id), Element::of(mesh.id)),
                            text_row("origin", format_vector(frame.origin), "In the object's frame, before scaling."),
                            text_row("rotation", format_number(turn.w) + ", " + format_vector({turn.x, turn.y, turn.z}),
                                     "w, x, y, z"),
                            text_row("scale", format_vector(object.part_scale(index))),
                            text_row("box from", mesh.box.empty() ? "none" : format_vector(mesh.box.min)),
                            text_row("box to", mesh.box.empty() ? "none" : format_vector(mesh.box.max))};
            group.children.push_back(std::move(row));
        }
        return group;
    }

    static Field round_group(const Obstacle& obstacle) {
        const Model& model = *obstacle.object.model;
        Field group = text_row("Round shapes", std::to_string(model.cylspheres.size() + model.spheres.size()));
        const auto add = [&group](std::string_view name, bool collides, Fields sizes) {
            group.children.push_back(text_row(name, collides ? "collides" : "not used"));
            group.children.back().open = false;
            group.children.back().children = std::move(sizes);
        };
        for (int index = 0; const CylSphere& shape : model.cylspheres) {
            add(fmt::format("cylsphere {}", index++), std::ranges::count(obstacle.shapes.cylspheres, shape) > 0,
                {text_row("low point", format_vector(shape.low_point)), text_row("radius", format_number(shape.radius)),
                 text_row("height", format_number(shape.height))});
        }
        for (int index = 0; const Sphere& shape : model.spheres) {
            add(fmt::format("sphere {}", index++), std::ranges::count(obstacle.shapes.spheres, shape) > 0,
                {text_row("centre", format_vector(shape.center)), text_row("radius", format_number(shape.radius))});
        }
        return group;
    }

    draw::Overlay shapes_overlay(const Obstacle& obstacle, std::span<const UnlistedReach> beyond) const {
        const Object& object = obstacle.object;
        draw::Overlay overlay{object.position.cell.landblock()};
        for (std::size_t index = 0; index < object.model->parts.size(); ++index) {
            // Unscaled, as the flood takes it.
            if (const Box& box = object.model->parts[index].mesh->box; !box.empty()) {
                draw::add_box(overlay, box, object.part_position(index).frame, {colors::wanted, 0, 1.5f, true});
            }
        }
        for (const SolidPart& part : obstacle.shapes.parts) {
            for (const Polygon& polygon : part.tree->polygons) {
                draw::add_polygon(overlay, polygon.corners(), part.position.frame, part.scale,
                                  {colors::round_shape, 0.12f});
            }
        }
        draw::add_round_shapes(overlay, obstacle, {colors::round_shape});
        for (const CellId cell : obstacle.cells) {
            add_element(overlay, view(), objects(), Element::of(cell), {colors::registered_cell, 0.2f});
        }
        for (const UnlistedReach& reach : beyond) {
            for (const Corners& face : reach.faces) {
                draw::add_polygon(overlay, face, {colors::problem, 0.5f});
            }
        }
        return overlay;
    }

    QLabel* summary_;
    FieldTree* tree_;
    QWidget* swing_ = new QWidget;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    ObjectRef posed_object_;
    bool posed_ = false; // the slider has been moved since that object was chosen
};

} // namespace

SweepPanel* make_registration_panel(Workspace& workspace) {
    return new RegistrationPanel(workspace);
}

} // namespace sweepscope::ui
