#include "app/window/first_screen.h"

#include "app/window/file_commands.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/icons.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recent_files.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"

#include <QDir>
#include <QGridLayout>
#include <QPushButton>

namespace sweepscope::ui {
namespace {

constexpr int page_width = 1060;
constexpr int list_width = 270;
constexpr qsizetype most_recent_shown = 6;

struct Choice {
    QString text;
    /// The id of an action. The choice is left out if there is none.
    QString action;
};

struct JobCard {
    QString icon;
    QString title;
    QString text;
    std::vector<Choice> choices;
};

std::vector<JobCard> job_cards() {
    return {{"map",
             "Open my dats",
             "Look round the game's landblocks and dungeons, audit them for holes, and find out why a player gets "
             "stuck. The dats are only read.",
             {{"Installed Game", "file.open_game"},
              {"Choose Their Folder…", "file.open_dats"},
              {"Demo World", "file.open_demo"}}},
            {"bug",
             "Open a capture or log",
             "Replay your engine's sweeps, an ACE server's log or a packet capture beside retail. What differs is put "
             "down to a function.",
             {{"Choose a Capture…", "file.open_capture"}, {"Try an Example", "capture.example"}}},
            {"clipboard-check",
             "Test my engine",
             "Send thousands of generated sweeps to your port of the collision code, in any language, and get its "
             "bugs named.",
             {{"Set Up a Test…", "tools.test_engine"}}},
            {"people-fill",
             "Check my server's content",
             "Find the spawns that are in a wall, in the wrong cell or in the air. Mend them, and save the SQL.",
             {{"Folder…", "file.open_content_folder"},
              {"Files…", "file.open_content"},
              {"Database…", "sql.connect"},
              {"Try an Example", "sql.example"}}}};
}

QString first_screen_style() {
    return QString(R"(
        #job_card { background: %1; border: 1px solid %2; border-radius: 6px; }
        #job_card QPushButton { background: %2; border: 1px solid %2; border-radius: 4px; padding: 5px 9px; }
        #job_card QPushButton[leading="true"] { background: %3; }
        #job_card QPushButton:hover, #job_card QPushButton:focus { border-color: %4; }
        QPushButton:flat { color: %4; border: none; border-radius: 3px; padding: 3px 4px; text-align: left; }
        QPushButton:flat:hover, QPushButton:flat:focus { background: %2; }
    )")
        .arg(theme::base.name(), theme::grid.name(), theme::highlight.name(), theme::link.name());
}

QLabel* heading_label(const QString& text, int pixels) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPixelSize(pixels);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* dim_label(const QString& text) {
    QLabel* label = plain_label(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QPushButton* choice_button(const QString& text, const QString& tooltip, const std::function<void()>& chosen) {
    auto* button = new QPushButton(text);
    button->setToolTip(tooltip);
    button->setCursor(Qt::PointingHandCursor);
    button->setAutoDefault(true); // so that Return presses it
    QObject::connect(button, &QPushButton::clicked, button, chosen);
    return button;
}

QPushButton* action_button(const QString& text, QAction& action) {
    return choice_button(text, plain_tooltip(action.whatsThis()), [&action] { action.trigger(); });
}

QWidget* make_card(const JobCard& job, const Actions& actions) {
    auto* card = new QFrame;
    card->setObjectName("job_card");
    auto* picture = new QLabel;
    picture->setPixmap(icon(job.icon, theme::link).pixmap(QSize(22, 22), card->devicePixelRatioF()));
    auto* title = new QHBoxLayout;
    title->addWidget(picture);
    title->addWidget(heading_label(job.title, 15), 1);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (const Choice& choice : job.choices) {
        if (QAction* action = actions.find(choice.action)) {
            QPushButton* button = action_button(choice.text, *action);
            button->setProperty("leading", buttons->count() == 0);
            buttons->addWidget(button);
        }
    }
    buttons->addStretch();

    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addLayout(title);
    column->addWidget(plain_label(job.text), 1, Qt::AlignTop);
    column->addLayout(buttons);
    return card;
}

} // namespace

FirstScreen::FirstScreen(Workspace& workspace, FileCommands& files)
    : workspace_(workspace), files_(files), world_(dim_label({})), recent_(new QWidget) {
    setObjectName("first_screen");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setStyleSheet(first_screen_style());

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(36);
    grid->addWidget(heading_label("Sweepscope", 26), 0, 0);
    grid->addWidget(dim_label("A collision debugger and level inspector for Asheron's Call."), 1, 0);
    grid->setRowMinimumHeight(2, 18);
    grid->addLayout(make_jobs(), 3, 0);
    grid->addLayout(make_lists(), 3, 1);
    grid->setColumnStretch(0, 1);

    auto* centred = new QGridLayout(new QWidget);
    centred->addWidget(page, 1, 1);
    centred->setRowStretch(0, 2);
    centred->setRowStretch(2, 3);
    for (int column = 0; const int stretch : {1, 1000, 1}) {
        centred->setColumnStretch(column++, stretch);
    }
    setWidget(centred->parentWidget());
    // An installed game's button, or a wide font, needs more room.
    page->ensurePolished();
    page->setMaximumWidth(std::max(page_width, page->minimumSizeHint().width()));
}

QVBoxLayout* FirstScreen::make_jobs() {
    auto* cards = new QGridLayout;
    cards->setSpacing(12);
    for (int index = 0; const JobCard& job : job_cards()) {
        cards->addWidget(make_card(job, workspace_.actions()), index / 2, index % 2);
        cards->setColumnStretch(index % 2, 1);
        ++index;
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(heading_label("What have you come to do?", 13));
    column->addLayout(cards);
    column->addWidget(world_);
    column->addWidget(
        dim_label("You can also drop any file on this window. The house at the top right brings you back here."));
    column->addStretch();
    return column;
}

QVBoxLayout* FirstScreen::make_lists() {
    panel_layout(recent_)->setSpacing(0);
    recent_->setFixedWidth(list_width);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(heading_label("Recent", 13));
    column->addWidget(recent_);
    column->addSpacing(14);
    column->addWidget(heading_label("Examples", 13));
    column->addWidget(make_examples());
    column->addStretch();
    return column;
}

QWidget* FirstScreen::make_examples() {
    auto* list = new QWidget;
    QVBoxLayout* column = panel_layout(list);
    column->setSpacing(0);
    for (QAction* action : workspace_.actions().all()) {
        if (Actions::menu_path(*action) == "Help > Examples") {
            QPushButton* button = action_button(action->text(), *action);
            button->setFlat(true);
            column->addWidget(button);
        }
    }
    return list;
}

void FirstScreen::showEvent(QShowEvent* event) {
    show_recent_files();
    show_world();
    QScrollArea::showEvent(event);
}

void FirstScreen::show_recent_files() {
    qDeleteAll(recent_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    QStringList paths = recent_files();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    for (const QString& path : paths.mid(0, most_recent_shown)) {
        const QFileInfo file(path);
        const QString name = QDir::toNativeSeparators(file.dir().dirName() + '/' + file.fileName());
        QPushButton* button = choice_button(
            plain_menu_text(fontMetrics().elidedText(name, Qt::ElideLeft, list_width - 12)),
            plain_tooltip(QDir::toNativeSeparators(path)), [this, path] { files_.open_all({path_from_qt(path)}); });
        button->setFlat(true);
        recent_->layout()->addWidget(button);
    }
    if (paths.isEmpty()) {
        recent_->layout()->addWidget(dim_label("What you open will be listed here."));
    }
}

void FirstScreen::show_world() {
    const std::filesystem::path& dats = workspace_.document().scenario().world.dats;
    world_->setText(dats.empty() ? "Captures, tests and content use the demo world until you open your dats."
                                 : "Captures, tests and content use the dats in " +
                                       QDir::toNativeSeparators(path_to_qt(dats)) + ".");
}

} // namespace sweepscope::ui
