#include "core/model/trace/trace_queries.h"
#include "core/tools/draw/highlight.h"
#include "core/tools/explain/event_text.h"
#include "widgets/model/colors.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/panels/sweep/sweep_panel.h"

#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

QString tint_html(Color colour) {
    return tinted_html("&#9632;", to_qcolor(colour)) + " ";
}

std::string short_reason(const CellJoined& joined) {
    constexpr std::array words{"own cell", "portal", "outdoors", "neighbour", "building", "grid"};
    const std::string word = words.at(static_cast<std::size_t>(joined.reason));
    return joined.reason == JoinReason::Portal ? fmt::format("{} {}", word, joined.portal) : word;
}

class ShadowPanel : public SweepPanel {
public:
    explicit ShadowPanel(Workspace& workspace)
        : SweepPanel(workspace), summary_(link_label(workspace)),
          tree_(new FieldTree(workspace, FieldStyle::Values,
                              "Select an object or a cell, or go to a tick in which a mover sweeps.")) {
        summary_->setMargin(4);
        QVBoxLayout* column = panel_layout(this);
        column->addWidget(summary_);
        column->addWidget(tree_, 1);
    }

private:
    draw::Overlay refresh() override {
        const auto array = shown() == no_event ? std::vector<ArrayCell>() : cell_array_at(trace(), shown());
        std::vector<CellId> searched;
        for (const ArrayCell& entry : array) {
            if (!entry.pruned && entry.joined.loaded) {
                searched.push_back(entry.joined.cell);
            }
        }
        const Obstacle* obstacle = chosen_obstacle();
        Fields groups;
        if (!array.empty()) {
            groups.push_back(array_group(array));
        }
        if (obstacle) {
            groups.push_back(object_group(*obstacle, searched));
        }
        if (const Element& selection = document().selection(); selection.cell && view().cell(selection.cell)) {
            groups.push_back(link_row("Selected cell", to_string(selection.cell), Element::of(selection.cell)));
            groups.back().children = list_rows(selection.cell);
        }
        tree_->set_fields(groups);
        summary_->setText(summary_html(searched, obstacle));
        summary_->setVisible(!summary_->text().isEmpty());
        return tints(searched, obstacle ? obstacle->cells : std::vector<CellId>());
    }

    // What a cell offers a mover after its own polygons, in search order.
    Fields list_rows(CellId id) const {
        const Cell* cell = view().cell(id);
        if (!cell) {
            return {text_row("not loaded")};
        }
        Fields rows;
        if (const LandCell* land = cell->as_land(); land && land->building) {
            const Object& shell = land->building->shell.object;
            rows.push_back(link_row("building", name_of_object(shell), Element::of(shell.ref)));
        }
        for (int place = 0; const Obstacle* listed : shadow_list(view(), objects(), *cell)) {
            const Object& object = listed->object;
            rows.push_back(link_row(std::to_string(++place), name_of_object(object), Element::of(object.ref)));
            rows.back().help = to_string(object.state);
        }
        return rows.empty() ? std::vector{text_row("no objects")} : rows;
    }

    Field array_group(std::span<const ArrayCell> array) const {
        const std::size_t sub_step = sub_step_number(trace(), shown());
        Field group = text_row(fmt::format("Cell array of sub-step {}", std::max<std::size_t>(sub_step, 1)));
        for (const ArrayCell& entry : array) {
            const CellJoined& joined = entry.joined;
            Field row = link_row(entry.pruned ? "pruned" : short_reason(joined), to_string(joined.cell),
                                 Element::of(joined.cell));
            row.help = explain::join_text(joined).text();
            row.mark = joined.cell == searched_cell_at(trace(), shown()) ? inspect::Emphasis::Notable
                                                                         : inspect::Emphasis::None;
            row.children = list_rows(joined.cell);
            if (joined.from && joined.reason != JoinReason::OutdoorNeighbour) {
                row.children.insert(row.children.begin(),
                                    link_row("from", to_string(joined.from), Element::of(joined.from)));
            }
            group.children.push_back(std::move(row));
        }
        return group;
    }

    Field object_group(const Obstacle& obstacle, std::span<const CellId> searched) const {
        Field group = text_row("Cells of " + name_of_object(obstacle.object));
        for (const CellId cell : obstacle.cells) {
            const char* state = std::ranges::count(searched, cell) > 0 ? "searched" : "not searched";
            Field row = link_row(searched.empty() ? "cell" : state, to_string(cell), Element::of(cell));
            row.open = false;
            row.children = list_rows(cell);
            group.children.push_back(std::move(row));
        }
        return group;
    }

    QString summary_html(std::span<const CellId> searched, const Obstacle* obstacle) const {
        QStringList lines;
        if (!searched.empty()) {
            lines << tint_html(colors::searched_cell) +
                         to_qt("The sweep searches " + counted(searched.size(), "cell") + ".");
        }
        if (!obstacle) {
            return lines.join("<br>");
        }
        const Object& object = obstacle->object;
        lines << tint_html(colors::registered_cell) +
                     link_html(element_link(Element::of(object.ref)), to_qt(name_of_object(object))) +
                     to_qt(" is in " + counted(obstacle->cells.size(), "cell") + ". ") +
                     link_html("panel:registration", "Why?");
        if (!searched.empty() && std::ranges::find_first_of(searched, obstacle->cells) == searched.end()) {
            lines << tinted_html("They share no cell, so it is not tested.", theme::changed);
        }
        return lines.join("<br>");
    }

    draw::Overlay tints(std::span<const CellId> searched, std::span<const CellId> registered) const {
        if (searched.empty() && registered.empty()) {
            return {};
        }
        draw::Overlay overlay{(searched.empty() ? registered : searched).front().landblock()};
        for (const CellId cell : searched) {
            add_element(overlay, view(), objects(), Element::of(cell), {colors::searched_cell, 0.3f, 3});
        }
        // Dashed, so that a cell that is in both lists shows both colours.
        for (const CellId cell : registered) {
            add_element(overlay, view(), objects(), Element::of(cell), {colors::registered_cell, 0.3f, 3, true});
        }
        return overlay;
    }

    QLabel* summary_;
    FieldTree* tree_;
};

} // namespace

SweepPanel* make_shadow_panel(Workspace& workspace) {
    return new ShadowPanel(workspace);
}

} // namespace sweepscope::ui
