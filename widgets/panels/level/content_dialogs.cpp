#include "widgets/panels/level/content_dialogs.h"

#include "core/base/files.h"
#include "core/engine/world/land_defs.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/open_level.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QPushButton>

namespace sweepscope::ui {
namespace {

/// A form that stays open, with the cause in it, for as long as what was typed is refused.
class ContentForm : public QDialog {
public:
    ContentForm(Workspace& workspace, const QString& title, const QString& introduction)
        : QDialog(&workspace.window()), form_(new QFormLayout(this)) {
        setWindowTitle(title);
        setMinimumWidth(520);
        form_->addRow(plain_label(introduction));
    }

    template <class Widget>
    Widget* add(const QString& label, Widget* field) {
        field->setObjectName(label);
        form_->addRow(label, field);
        return field;
    }

    bool ask(const QString& verb, const std::function<void()>& apply) {
        QLabel* complaint = plain_label();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(verb);
        form_->addRow(complaint);
        form_->addRow(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [&] {
            const std::optional<QString> failure = failure_of(apply);
            failure ? complaint->setText(*failure) : accept();
        });
        return exec() == QDialog::Accepted;
    }

private:
    QFormLayout* form_;
};

template <class Parse>
auto parsed_lines(const QPlainTextEdit& box, Parse parse) {
    std::vector<std::invoke_result_t<Parse, std::string_view>> items;
    for (const QString& line : box.toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty()) {
            items.push_back(parse(line.toStdString()));
        }
    }
    return items;
}

QString missing_models(const Document& document) {
    QStringList models;
    for (const Lack& lack : document.run() ? document.run()->cast().lacks : std::vector<Lack>()) {
        if (lack.kind == LackKind::MissingModel) {
            models << to_qt(to_string(lack.model));
        }
    }
    models.removeDuplicates();
    return models.isEmpty() ? QString() : " The spawns here lack " + models.mid(0, 8).join(", ") + ".";
}

} // namespace

bool connect_to_database(Workspace& workspace) {
    const std::vector<std::filesystem::path>& sql = workspace.document().scenario().world.sql;
    const auto named = std::ranges::find_if(sql, is_database);
    ContentForm form(workspace, "Connect to Database",
                     "Reads the spawns of a live MySQL or MariaDB database. Nothing is written to it, and the password "
                     "is not kept.");
    const QLineEdit* address = form.add(
        "Address", new QLineEdit(named == sql.end() ? "mysql://root@localhost:3306/ace_world" : path_to_qt(*named)));
    QLineEdit* password = form.add("Password", new QLineEdit);
    password->setEchoMode(QLineEdit::Password);
    password->setPlaceholderText("From MYSQL_PWD or the client's option file");
    return form.ask("Connect", [&] {
        formats::DatabaseLogin login{formats::parse_database_address(address->text().toStdString())};
        if (!password->text().isEmpty()) {
            login.password = password->text().toStdString();
        }
        change_world_source(workspace.document(), "Connect to Database",
                            [&login](WorldSource& source) { use_database(source, login); });
    });
}

void choose_sql_layer(Workspace& workspace) {
    const formats::Variation now = workspace.document().scenario().world.variation;
    ContentForm form(workspace, "Choose Layer", "Some servers keep several layers of a landblock, which never meet.");
    QLineEdit* layer = form.add("variation_Id", new QLineEdit(now ? QString::number(*now) : QString()));
    layer->setPlaceholderText("The ordinary world");
    form.ask("Show", [&] {
        bool is_number = false;
        const int number = layer->text().toInt(&is_number);
        if (!is_number && !layer->text().trimmed().isEmpty()) {
            fail("Give a whole number, or nothing for the ordinary world.");
        }
        change_world_source(workspace.document(), "Choose Layer", [&](WorldSource& source) {
            source.variation = is_number ? formats::Variation(number) : std::nullopt;
        });
    });
}

void choose_stand_ins(Workspace& workspace, LandblockId here) {
    Document& document = workspace.document();
    ContentForm form(workspace, "Stand In for What Is Missing",
                     "A box can stand in for a missing model, and level ground for missing terrain. Results are then "
                     "approximate. Give one on each line, in metres." +
                         missing_models(document));
    QPlainTextEdit* boxes = form.add("Boxes", new QPlainTextEdit);
    QPlainTextEdit* ground = form.add("Ground", new QPlainTextEdit);
    boxes->setPlaceholderText("Model = width x depth x height:  0x020019FF = 1.9 x 0.3 x 2.5");
    ground->setPlaceholderText(to_qt(fmt::format("Landblock = height:  0x{:04X} = 94", here.value)));
    for (QPlainTextEdit* box : {boxes, ground}) {
        box->setMaximumHeight(90);
        box->setTabChangesFocus(true);
    }
    for (const StandInBox& box : document.scenario().world.boxes) {
        boxes->appendPlainText(to_qt(fmt::format("{} = {} x {} x {}", box.model, box.size.x, box.size.y, box.size.z)));
    }
    for (const StandInGround& level : document.scenario().world.ground) {
        ground->appendPlainText(to_qt(fmt::format("0x{:04X} = {}", level.landblock.value, level.height)));
    }
    form.ask("Apply", [&] {
        change_world_source(document, "Change Stand-Ins", [&](WorldSource& source) {
            source.boxes = parsed_lines(*boxes, parse_stand_in_box);
            source.ground = parsed_lines(*ground, parse_stand_in_ground);
        });
    });
}

} // namespace sweepscope::ui
