#include "widgets/model/workspace.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"

#include <QFile>
#include <QFileInfo>
#include <QMainWindow>
#include <QTemporaryDir>

namespace sweepscope::ui {
namespace {

FileSample sample_file(const std::filesystem::path& path) {
    constexpr qint64 sample_size = 65536;
    const QFileInfo info(path_to_qt(path));
    if (info.isDir()) {
        return {.path = path, .is_folder = true};
    }
    if (!info.isFile()) {
        fail("{}: {}", to_utf8(path),
             info.exists() ? "this is not an ordinary file" : "there is no such file or folder");
    }
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly)) {
        fail("{}: {}", to_utf8(path), file.errorString().toStdString());
    }
    const std::string bytes = file.read(sample_size).toStdString();
    return {.path = path, .bytes = bytes, .text = decode_text(bytes)};
}

} // namespace

Workspace::Workspace(QMainWindow& window)
    : QObject(&window), window_(window), jobs_(std::make_unique<Jobs>()), actions_(std::make_unique<Actions>(window)),
      panels_(std::make_unique<Panels>(window, *actions_)), document_(std::make_unique<Document>(*jobs_)) {
    connect(jobs_.get(), &Jobs::failed, this, &Workspace::report_error);
    connect(actions_.get(), &Actions::failed, this, &Workspace::report_error);
    connect(panels_.get(), &Panels::failed, this, &Workspace::report_error);
    connect(document_.get(), &Document::failed, this, &Workspace::report_error);

    add_link_handler("panel", [this](const QString& id) { panels_->reveal(id); });
    add_link_handler("tick", [this](const QString& tick) { document_->set_tick(tick.toInt()); });
    add_link_handler("mover", [this](const QString& id) { document_->set_mover({id.toUInt()}); });
    add_link_handler("action", [this](const QString& id) {
        if (QAction* action = actions_->find(id)) {
            action->trigger();
        }
    });
    add_link_handler("element", [this](const QString& text) {
        document_->select(parse_element(text.toStdString()).value_or(Element{}));
    });
}

Workspace::~Workspace() = default;

void Workspace::set_recorded(std::shared_ptr<const RecordedSide> recorded) {
    if (recorded != recorded_) {
        recorded_ = std::move(recorded);
        emit recorded_changed();
    }
}

void Workspace::shut_down() {
    document_->blockSignals(true);
    jobs_->blockSignals(true);
    jobs_->shut_down();
    while (!features_.empty()) {
        features_.pop_back();
    }
}

Workspace& Workspace::of(const QWidget& widget) {
    return widget.parentWidget() ? of(*widget.parentWidget())
                                 : *widget.findChild<Workspace*>({}, Qt::FindDirectChildrenOnly);
}

bool Workspace::attempt(const std::function<void()>& action) {
    const std::optional<QString> failure = failure_of(action);
    if (failure) {
        report_error(*failure);
    }
    return !failure;
}

void Workspace::add_opener(FileOpener opener) {
    const auto place = std::ranges::upper_bound(openers_, opener.order, {}, &FileOpener::order);
    openers_.insert(place, std::move(opener));
}

bool Workspace::open(const std::filesystem::path& path) {
    return attempt([&] {
        const FileSample sample = sample_file(std::filesystem::absolute(path));
        QStringList known;
        for (const FileOpener& opener : openers_) {
            if (opener.recognises(sample)) {
                opener.open(sample.path);
                last_opened_[opener.name] = sample.path;
                emit opened(path_to_qt(sample.path));
                return;
            }
            known << opener.name;
        }
        if (const auto cause = why_compressed(sample.bytes)) {
            fail("{}: {}", to_utf8(path), *cause);
        }
        fail("{}: Sweepscope does not recognise what this {} holds. It opens: {}.", to_utf8(path),
             sample.is_folder ? "folder" : "file", known.join(", ").toStdString());
    });
}

std::vector<std::filesystem::path> Workspace::inputs(const QString& saved_kind) const {
    std::vector<std::filesystem::path> paths = source_paths(document_->scenario().world);
    if (saved_kind != "Scenarios") {
        paths.push_back(document_->path());
    }
    for (const auto& [kind, path] : last_opened_) {
        if (kind != saved_kind) {
            paths.push_back(path);
        }
    }
    return paths;
}

std::filesystem::path Workspace::temporary_folder() {
    if (!temporary_folder_) {
        temporary_folder_ = std::make_unique<QTemporaryDir>();
    }
    if (!temporary_folder_->isValid()) {
        fail("No temporary folder can be made: {}", temporary_folder_->errorString().toStdString());
    }
    return path_from_qt(temporary_folder_->path());
}

void Workspace::add_paste_handler(int order, std::function<bool(const QString&)> handler) {
    paste_handlers_.emplace(order, std::move(handler));
}

void Workspace::paste(const QString& text) {
    attempt([&] {
        if (std::ranges::none_of(paste_handlers_, [&text](const auto& entry) { return entry.second(text); })) {
            notify("The clipboard holds no location or log line.");
        }
    });
}

void Workspace::add_link_handler(const QString& scheme, std::function<void(const QString&)> handler) {
    link_handlers_[scheme] = std::move(handler);
}

void Workspace::follow_link(const QString& link) {
    attempt([&] {
        const auto handler = link_handlers_.find(link.section(':', 0, 0));
        if (handler == link_handlers_.end()) {
            fail("Nothing follows the link {}.", excerpt(link.toStdString()));
        }
        handler->second(link.section(':', 1));
    });
}

bool Workspace::may_discard_document() {
    return !discard_guard_ || discard_guard_();
}

bool Workspace::is_idle() const {
    return jobs_->is_idle() && panels_->is_idle() &&
           std::ranges::all_of(idle_checks_, [](const auto& check) { return check(); });
}

} // namespace sweepscope::ui
