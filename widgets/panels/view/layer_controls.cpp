// The actions that choose what the view shows, and the Layers panel, which has a check box for each of them.
#include "widgets/model/actions.h"
#include "widgets/model/panels.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/view/install.h"
#include "widgets/panels/view/level_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

using draw::Isolation;
using draw::Layer;

template <class Value>
struct SettingChoice {
    Value value;
    const char* id;
    const char* text;
    const char* shortcut;
    const char* tooltip;
};

constexpr std::array<SettingChoice<Layer>, 15> layer_choices{{
    {Layer::Drawn, "drawn", "Drawn Geometry", "Ctrl+1", "Shows the polygons that the game draws."},
    {Layer::Collision, "collision", "Collision Polygons", "Ctrl+2", "Shows the polygons and shapes that collide."},
    {Layer::Slope, "slope", "Walkable or Too Steep", "Ctrl+3",
     "Colours collision polygons by whether they can be stood on."},
    {Layer::Mismatch, "mismatch", "Drawn Against Collision", "Ctrl+4",
     "Marks what collides but is not drawn, and what is drawn but does not collide."},
    {Layer::RoundShapes, "round", "Spheres and Cylspheres", "Ctrl+5",
     "Shows objects' round shapes: blue if they collide, grey if they are not used."},
    {Layer::CellVolumes, "volumes", "Cell Volumes", "Ctrl+6", "Outlines the space inside each EnvCell."},
    {Layer::CellIds, "ids", "Cell Ids", "Ctrl+7", "Labels the cells near the middle of the view."},
    {Layer::Portals, "portals", "Portals", "Ctrl+8", "Shows the openings between cells."},
    {Layer::Grid, "grid", "Land-Cell Grid", "Ctrl+9", "Draws the borders of land cells, and of landblocks in bold."},
    {Layer::Water, "water", "Water", "Ctrl+0", "Tints flooded land cells, and partly flooded ones more faintly."},
    {Layer::Scenery, "scenery", "Scenery", "Ctrl+L, T", "Shows the generated trees, bushes and rocks."},
    {Layer::Spawns, "spawns", "Spawns", "Ctrl+L, S", "Shows the server's doors, chests and creatures."},
    {Layer::Names, "names", "Names", "Ctrl+L, N", "Labels the spawns and movers near the focus."},
    {Layer::Textures, "textures", "Textures", "T", "Draws surfaces with their textures, or else in plain colours."},
    {Layer::Edges, "edges", "Polygon Edges", "Ctrl+L, E", "Outlines each drawn polygon."},
}};

constexpr std::array<SettingChoice<Isolation>, 3> isolation_choices{{
    {Isolation::Cell, "cell", "This Cell", "Ctrl+L, C", "Hides everything but the focus's cell."},
    {Isolation::VisibleCells, "visible", "Its Visible Cells", "Ctrl+L, V",
     "Hides everything but the focus's cell and those in its stab list."},
    {Isolation::Floor, "floor", "This Floor", "Ctrl+L, F",
     "Hides the cells that are above or below the focus's floor."},
}};

using Setter = std::function<void(draw::ViewSettings&, bool)>;
using Getter = std::function<bool(const draw::ViewSettings&)>;

/// An action that is checked whenever a setting holds, however that came about.
QAction* add_setting(const MenuGroup& menu, LevelView& level, ActionSpec spec, const Getter& get, const Setter& set) {
    spec.checked = get(level.settings());
    QAction* action = menu.add_toggle(std::move(spec), [&level, get, set](bool on) {
        if (on != get(level.settings())) {
            level.change([&](draw::ViewSettings& settings) { set(settings, on); });
        }
    });
    QObject::connect(&level, &LevelView::settings_changed, action,
                     [action, get, &level] { action->setChecked(get(level.settings())); });
    return action;
}

template <class Value>
ActionSpec spec_of(const SettingChoice<Value>& choice, const QString& prefix) {
    return {.id = prefix + choice.id, .text = choice.text, .shortcut = choice.shortcut, .tooltip = choice.tooltip};
}

std::vector<QAction*> add_layer_actions(Actions& actions, LevelView& level) {
    add_setting(
        {actions, Menu::View, 10}, level,
        {.id = "view.collision",
         .text = "Collision Geometry",
         .shortcut = "C",
         .tooltip = "Switches between what is drawn and what collides.",
         .icon = "bounding-box",
         .toolbar = Toolbar::Main},
        [](const draw::ViewSettings& settings) {
            return settings.layers.has(Layer::Collision) && !settings.layers.has_any({Layer::Drawn, Layer::Mismatch});
        },
        [](draw::ViewSettings& settings, bool on) {
            settings.layers.set(Layer::Collision, on);
            settings.layers.set(Layer::Drawn, !on);
            settings.layers.clear(Layer::Mismatch);
        });
    std::vector<QAction*> added;
    for (const SettingChoice<Layer>& choice : layer_choices) {
        added.push_back(add_setting(
            {actions, Menu::View, 10, "Layers"}, level, spec_of(choice, "view.layer."),
            [layer = choice.value](const draw::ViewSettings& settings) { return settings.layers.has(layer); },
            [layer = choice.value](draw::ViewSettings& settings, bool on) { settings.layers.set(layer, on); }));
    }
    return added;
}

std::vector<QAction*> add_isolation_actions(Actions& actions, LevelView& level) {
    std::vector<QAction*> added;
    for (const SettingChoice<Isolation>& choice : isolation_choices) {
        added.push_back(add_setting(
            {actions, Menu::View, 20, "Show Only"}, level, spec_of(choice, "view.only."),
            [only = choice.value](const draw::ViewSettings& settings) { return settings.isolation == only; },
            [only = choice.value](draw::ViewSettings& settings, bool on) {
                settings.isolation = on ? only : Isolation::None;
            }));
    }
    return added;
}

void add_cutaway_actions(const MenuGroup& menu, LevelView& level) {
    add_setting(
        menu, level,
        {.id = "view.cutaway",
         .text = "Cutaway",
         .shortcut = "X",
         .tooltip = "Removes the roofs, floors and ground that hide the room at the focus.",
         .icon = "scissors",
         .toolbar = Toolbar::Main},
        [](const draw::ViewSettings& settings) { return settings.cuts_away; },
        [](draw::ViewSettings& settings, bool on) {
            settings.cuts_away = on;
            settings.cut_raise = 0;
        });
    const auto add_step = [&](const ActionSpec& spec, float metres) {
        menu.add(spec, [&level, metres] {
            level.change([metres](draw::ViewSettings& settings) {
                settings.cuts_away = true;
                settings.cut_raise += metres;
            });
        });
    };
    add_step({.id = "view.raise_cut", .text = "Raise the Cut", .shortcut = "PgUp", .tooltip = "Cuts a metre higher."},
             1);
    add_step({.id = "view.lower_cut",
              .text = "Lower the Cut",
              .shortcut = "PgDown",
              .tooltip = "Cuts a metre lower. Outdoors, it opens the buildings near by."},
             -1);
}

void add_check_boxes(QVBoxLayout& layout, const std::vector<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* box = new QCheckBox(action->text());
        box->setToolTip(action->toolTip());
        box->setChecked(action->isChecked());
        QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
        QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        layout.addWidget(box);
    }
}

QWidget* make_layers_panel(const std::vector<QAction*>& layers, const std::vector<QAction*>& isolations) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 4, 2, 4);
    layout->setSpacing(1);
    add_check_boxes(*layout, layers);
    layout->addSpacing(6);
    layout->addWidget(new QLabel("Show only"));
    add_check_boxes(*layout, isolations);
    layout->addStretch();

    auto* panel = new QScrollArea;
    panel->setFrameShape(QFrame::NoFrame);
    panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    panel->setWidgetResizable(true);
    panel->setWidget(content);
    return panel;
}

} // namespace

void add_layer_controls(Workspace& workspace, LevelView& level) {
    const std::vector<QAction*> layers = add_layer_actions(workspace.actions(), level);
    add_cutaway_actions({workspace.actions(), Menu::View, 20}, level);
    const std::vector<QAction*> isolations = add_isolation_actions(workspace.actions(), level);
    workspace.panels().add({.id = "layers",
                            .title = "Layers",
                            .area = PanelArea::LeftLower,
                            .order = 30,
                            .key = 'L',
                            .tooltip = "Chooses what the 3D view shows."},
                           make_layers_panel(layers, isolations));
}

} // namespace sweepscope::ui
