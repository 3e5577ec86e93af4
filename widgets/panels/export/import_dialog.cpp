#include "widgets/panels/export/import_dialog.h"

#include "core/base/files.h"
#include "core/engine/world/locate.h"
#include "core/formats/location/place.h"
#include "core/model/scenario/edits.h"
#include "core/tools/repro/mesh_object.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/export/message_log.h"
#include "widgets/viewport/viewport.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>

namespace sweepscope::ui {
namespace {

using MeshFilePtr = std::shared_ptr<const formats::MeshFile>;
using CollisionMeshPtr = std::shared_ptr<const formats::CollisionMesh>;

/// Level, open ground in the demo world.
constexpr Focus demo_green{{0x40400013}, {60, 60, 94}};

std::string mesh_name(const formats::MeshFile& file) {
    return to_utf8(path_from_utf8(file.origin).stem());
}

Position place_in_view(const Viewport& viewport) {
    return {viewport.focus().cell, Frame(viewport.focus().point)};
}

/// Throws Error if the world has no cell there.
Position located_spot(const Document& document, const Position& position) {
    const auto found = locate(*document.view(), position);
    if (!found) {
        fail("The world has no cell at {}.", to_string(position));
    }
    return *found;
}

/// Compiles its tree in the background, and then makes one undoable edit.
void add_to_document(Workspace& workspace, Viewport& viewport, const CollisionMeshPtr& mesh, const std::string& name,
                     const Position& position) {
    Document& document = workspace.document();
    workspace.jobs().start(
        {.title = "Compiling the mesh", .lasts = Lasts::Document},
        [scenario = document.scenario(), world = document.world(), mesh, name, position](Progress&) mutable {
            repro::add_mesh_object(scenario, *world, *mesh, name, position);
            return scenario;
        },
        [&workspace, &document, &viewport, mesh, name,
         records = document.scenario().world.records](const Scenario& imported) {
            if (document.scenario().world.records != records) {
                fail("The scenario's meshes changed while {} was compiled. Import it again.", name);
            }
            ScenarioSpawn spawn = imported.spawns.back();
            // Something may have been added meanwhile.
            const auto& run = document.run();
            spawn.id = unused_id(document.scenario(), IdRange::Object,
                                 run ? run->cast().spawns : std::span<const ScenarioSpawn>());
            document.edit("Import " + to_qt(name), [&](Scenario& scenario) {
                scenario.world.records = imported.world.records;
                scenario.spawns.push_back(spawn);
            });
            document.select(Element::of(spawn.id));
            viewport.go_to({spawn.position.cell, spawn.position.frame.origin},
                           std::max(12.f, 2 * length(glm::max(mesh->box.max, -mesh->box.min))));
            std::string message = fmt::format("Imported {}: {}.", name, counted(mesh->faces.size(), "face"));
            for (const std::string& warning : formats::mesh_warnings(*mesh)) {
                message += ' ' + warning;
            }
            workspace.notify(to_qt(message));
        });
}

class ImportDialog : public QDialog {
public:
    ImportDialog(Workspace& workspace, Viewport& viewport, MeshFilePtr file)
        : QDialog(&workspace.window()), workspace_(workspace), viewport_(viewport), file_(std::move(file)) {
        setObjectName("import");
        setWindowTitle("Import Mesh");
        setAttribute(Qt::WA_DeleteOnClose);
        name_->setText(to_qt(mesh_name(*file_)));
        fill_units();
        up_->setObjectName("up");
        up_->addItems({"Y up (glTF, and most OBJ and FBX files)", "Z up (as in the game)"});
        up_->setCurrentIndex(static_cast<int>(file_->units.up));
        place_->setObjectName("place");
        place_->setText(to_qt(to_string(place_in_view(viewport))));
        place_->setCursorPosition(0);
        place_->setToolTip(
            "Where the mesh's origin stands, as @teleloc takes it. It can be moved and turned afterwards.");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        import_ = buttons->addButton("&Import", QDialogButtonBox::AcceptRole);
        import_->setDefault(true);

        auto* rows = new QFormLayout(this);
        rows->addRow("&Name", name_);
        rows->addRow("&Units", units_);
        rows->addRow("Up &axis", up_);
        rows->addRow("&Place", place_);
        rows->addRow(log_);
        rows->addRow(buttons);
        connect(units_, &QComboBox::currentIndexChanged, this, &ImportDialog::measure);
        connect(up_, &QComboBox::currentIndexChanged, this, &ImportDialog::measure);
        connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::finish_import);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(620, 300);
        measure();
    }

private:
    void fill_units() {
        const float stated = file_->units.metres_per_unit;
        units_->setObjectName("units");
        for (const auto& [name, metres] : {std::pair{"Metres", 1.f},
                                           {"Centimetres", 0.01f},
                                           {"Millimetres", 0.001f},
                                           {"Feet", 0.3048f},
                                           {"Inches", 0.0254f}}) {
            units_->addItem(name, metres);
        }
        if (units_->findData(stated) < 0) {
            units_->addItem(to_qt(fmt::format("{} m, as the file states", format_number(stated, 6))), stated);
        }
        units_->setCurrentIndex(units_->findData(stated));
    }

    void measure() {
        const formats::MeshUnits units{units_->currentData().toFloat(),
                                       static_cast<formats::UpAxis>(up_->currentIndex())};
        import_->setEnabled(false);
        workspace_.jobs().start(
            {.key = "measure mesh",
             .owner = this,
             .failed = [this](const QString& cause) { log_->show_only(cause, theme::error); }},
            [file = file_, units](Progress&) {
                return std::make_shared<const formats::CollisionMesh>(formats::make_collision_mesh(*file, units));
            },
            [this](CollisionMeshPtr mesh) {
                mesh_ = std::move(mesh);
                const Vec3 size = mesh_->box.size();
                log_->show_only(to_qt(fmt::format("{}: {} m east to west, {} m north to south, and {} m high.",
                                                  counted(mesh_->faces.size(), "face"), format_number(size.x, 2),
                                                  format_number(size.y, 2), format_number(size.z, 2))),
                                theme::text);
                log_->add_warnings(formats::mesh_warnings(*mesh_));
                import_->setEnabled(true);
            });
    }

    void finish_import() {
        const auto failure = failure_of([this] {
            const Position typed = formats::parse_place(place_->text().toStdString());
            const Position place =
                located_spot(workspace_.document(), formats::settle(*workspace_.document().view(), typed));
            add_to_document(workspace_, viewport_, mesh_, name_->text().toStdString(), place);
        });
        failure ? log_->add(*failure, theme::error) : accept();
    }

    Workspace& workspace_;
    Viewport& viewport_;
    MeshFilePtr file_;
    CollisionMeshPtr mesh_;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* units_ = new QComboBox;
    QComboBox* up_ = new QComboBox;
    QLineEdit* place_ = new QLineEdit;
    MessageLog* log_ = new MessageLog;
    QPushButton* import_ = nullptr;
};

struct ReadMesh {
    MeshFilePtr file;
    /// In the file's own units; null if those will not do.
    CollisionMeshPtr mesh;
};

ReadMesh read_for_import(const std::filesystem::path& path) {
    ReadMesh read{std::make_shared<const formats::MeshFile>(formats::read_mesh(path))};
    failure_of([&] {
        read.mesh =
            std::make_shared<const formats::CollisionMesh>(formats::make_collision_mesh(*read.file, read.file->units));
    });
    return read;
}

} // namespace

void import_mesh(Workspace& workspace, Viewport& viewport, const std::filesystem::path& path, ImportStyle style) {
    Document& document = workspace.document();
    if (!document.run()) {
        const auto import_on_the_green = [&workspace, &viewport, path, style] {
            viewport.go_to(demo_green);
            import_mesh(workspace, viewport, path, style);
        };
        document.open({}, {.title = "Demo world", .keep_camera = true, .then = import_on_the_green});
        return;
    }
    workspace.jobs().start(
        {.title = "Reading the mesh", .lasts = Lasts::Document}, [path](Progress&) { return read_for_import(path); },
        [&workspace, &viewport, style](const ReadMesh& read) {
            const auto place = locate(*workspace.document().view(), place_in_view(viewport));
            if (style == ImportStyle::AtOnce && read.mesh && place) {
                add_to_document(workspace, viewport, read.mesh, mesh_name(*read.file), *place);
            } else {
                (new ImportDialog(workspace, viewport, read.file))->open();
            }
        });
}

} // namespace sweepscope::ui
