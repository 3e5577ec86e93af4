// The Inspector shows everything about the selection, down to each field of the record behind it.
#include "core/tools/inspect/inspection.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/field_tree.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/serial_job.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/install.h"
#include "widgets/panels/level/open_level.h"

#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>

namespace sweepscope::ui {
namespace {

constexpr int picture_side = 128;
constexpr const char* inspector_hint = "Click anything in the view or the outline to see what it is.";

QPixmap thumbnail_of(const dat::Image& image, qreal density) {
    const QImage whole(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888);
    const int side = qRound(picture_side * density);
    const bool shrinks = std::max(image.width, image.height) > side;
    QPixmap pixmap = QPixmap::fromImage(
        whole.scaled(side, side, Qt::KeepAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation)
            .copy());
    pixmap.setDevicePixelRatio(density);
    return pixmap;
}

class InspectorPanel : public QWidget {
public:
    explicit InspectorPanel(Workspace& workspace)
        : workspace_(workspace), title_(plain_label()), problems_(link_label(workspace)), picture_(new QLabel),
          tree_(new FieldTree(workspace, FieldStyle::Properties, inspector_hint)),
          job_(workspace.jobs(), "level.inspect") {
        Document& document = workspace.document();
        const MenuGroup menu{workspace.actions(), Menu::Go, 30};
        QAction* owner =
            menu.add({.id = "level.select_owner",
                      .text = "Select Owner",
                      .shortcut = "Ctrl+I, O",
                      .tooltip = "Select what the selection belongs to: a polygon's part or cell, or a part's object.",
                      .icon = "arrow-90deg-up"},
                     [&document] { document.select(document.selection().parent()); });
        owner->setEnabled(false);
        heading_ = make_heading();
        QPalette warning = problems_->palette();
        warning.setColor(QPalette::WindowText, theme::changed);
        problems_->setPalette(warning);
        problems_->setContentsMargins(5, 0, 2, 2);
        problems_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        picture_->setAlignment(Qt::AlignCenter);
        QVBoxLayout* column = panel_layout(this);
        column->addWidget(heading_);
        column->addWidget(problems_);
        column->addWidget(picture_);
        column->addWidget(tree_, 1);
        for (const char* id : {"level.copy_location", "level.uses_here", "level.uses_everywhere", "sql.copy"}) {
            tree_->addAction(workspace.actions().find(id));
        }

        follow_document(owner);
        show_inspection({});
    }

private:
    QWidget* make_heading() {
        auto* heading = new QWidget;
        auto* row = new QHBoxLayout(heading);
        row->setContentsMargins(5, 2, 0, 0);
        row->setSpacing(0);
        QFont bold = title_->font();
        bold.setBold(true);
        title_->setFont(bold);
        title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(title_, 1);
        for (const char* id : {"level.select_owner", "level.uses_here"}) {
            auto* button = new QToolButton;
            button->setDefaultAction(workspace_.actions().find(id));
            button->setAutoRaise(true);
            button->setIconSize({14, 14});
            row->addWidget(button, 0, Qt::AlignTop);
        }
        return heading;
    }

    /// `owner` is enabled while the selection has one.
    void follow_document(QAction* owner) {
        const Document& document = workspace_.document();
        const auto request = workspace_.panels().when_in_front("inspector", [this] { refresh(); });
        connect(&document, &Document::run_changed, this, request);
        connect(&document, &Document::selection_changed, this, [&document, owner, request] {
            owner->setEnabled(static_cast<bool>(document.selection().parent()));
            request();
        });
        connect(&document, &Document::trace_changed, this, [&document, request] {
            if (document.selection().object && document.selection().object->id()) {
                request();
            }
        });
    }

    void refresh() {
        const Document& document = workspace_.document();
        if (!document.run()) {
            return;
        }
        job_.request([level = level_of(document),
                      element = document.selection()](Progress&) { return inspect::inspect_element(level, element); },
                     [this](inspect::Inspection inspection) { show_inspection(std::move(inspection)); });
    }

    void show_inspection(inspect::Inspection inspection) {
        const Document& document = workspace_.document();
        const Element& selection = document.selection();
        const bool is_probe = selection.object && document.scenario().find_probe(selection.object->id()) != nullptr;
        if (!selection) {
            tree_->set_hint(inspector_hint);
        } else {
            tree_->set_hint(is_probe ? "A probe is no part of the level. Its settings are under Properties."
                                     : "This is not in the level that is open.");
        }
        // They are sentences, which a row is too narrow for.
        QStringList problems;
        for (const inspect::Field& field : inspection.fields) {
            if (field.warning) {
                problems << text_html_with_links(to_qt(field.value));
            }
        }
        std::erase_if(inspection.fields,
                      [](const inspect::Field& field) { return field.warning && field.name == "Problem"; });
        problems_->setText(problems.join("<br>"));
        problems_->setVisible(!problems.isEmpty());
        workspace_.panels().set_empty("inspector", inspection.title.empty() && inspection.fields.empty());
        title_->setText(to_qt(inspection.title));
        heading_->setVisible(!inspection.title.empty());
        picture_->setPixmap(inspection.picture ? thumbnail_of(*inspection.picture, devicePixelRatioF()) : QPixmap());
        picture_->setVisible(inspection.picture.has_value());
        tree_->set_fields(std::move(inspection.fields));
    }

    Workspace& workspace_;
    QLabel* title_;
    QLabel* problems_;
    QLabel* picture_;
    FieldTree* tree_;
    QWidget* heading_ = nullptr;
    /// A mover changes with every tick of playback, and a job that each tick restarted might never finish.
    SerialJob job_;
};

} // namespace

void add_inspector_panel(Workspace& workspace) {
    workspace.panels().add({.id = "inspector",
                            .title = "Inspector",
                            .area = PanelArea::RightLower,
                            .order = 10,
                            .key = 'I',
                            .tooltip = "What the selection is, and every field of the record behind it."},
                           new InspectorPanel(workspace));
    workspace.panels().set_empty("inspector", true);
}

} // namespace sweepscope::ui
