// The Workspace is all that a feature gets of the window: the document, and places to add itself to.
#pragma once

#include <QObject>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

class QMainWindow;
class QTemporaryDir;

namespace sweepscope::ui {

class Actions;
class Document;
class Jobs;
class Panels;
struct RecordedSide;

/// What a file is recognised by.
struct FileSample {
    std::filesystem::path path;
    bool is_folder = false;
    /// The first 64 KB of a file.
    std::string bytes;
    /// The same as UTF-8, whatever its encoding.
    std::string text;
};

struct FileOpener {
    /// For the Open dialog, and for the message about a file that nothing recognises: "Captures".
    QString name;
    /// "*.jsonl *.log".
    QString patterns;
    /// Openers are asked in rising order. Scenarios are at 10 and dats at 20.
    int order = 50;
    std::function<bool(const FileSample&)> recognises;
    /// May throw Error. Long reading belongs in a job.
    std::function<void(const std::filesystem::path&)> open;
};

class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QMainWindow& window);
    ~Workspace() override;

    /// That of the window which `widget` belongs to.
    static Workspace& of(const QWidget& widget);

    /// The parent for dialogs. Its widgets are destroyed before the workspace is.
    QMainWindow& window() const { return window_; }
    Document& document() const { return *document_; }
    Jobs& jobs() const { return *jobs_; }
    Actions& actions() const { return *actions_; }
    Panels& panels() const { return *panels_; }

    /// Null unless a record of a capture is selected.
    const std::shared_ptr<const RecordedSide>& recorded() const { return recorded_; }
    void set_recorded(std::shared_ptr<const RecordedSide> recorded);

    /// Makes a feature that is no widget. It is destroyed while the viewport, panels and document still exist.
    template <class Feature, class... Args>
    Feature& add_feature(Args&&... args) {
        auto feature = std::make_shared<Feature>(std::forward<Args>(args)...);
        features_.push_back(feature);
        return *feature;
    }
    /// Stops the jobs and destroys the features. The window calls it as it goes.
    void shut_down();

    /// Plain text for the status bar, which stays for a few seconds.
    void notify(const QString& message) { emit notified(message); }
    /// Plain text for the bar above the viewport, which stays until the user has moved on.
    void report_error(const QString& message) { emit error_reported(message); }
    /// Calls `action`, and reports whatever it throws. Returns whether it went well.
    bool attempt(const std::function<void()>& action);

    void add_opener(FileOpener opener);
    const std::vector<FileOpener>& openers() const { return openers_; }
    /// Opens a file or folder as whatever its content shows it to be, or reports why not.
    bool open(const std::filesystem::path& path);
    /// What no output may replace: the files of the world and of the scenario, and the last that each opener opened.
    /// Those of the opener named `saved_kind` are left out, since a file that was opened may be saved again.
    std::vector<std::filesystem::path> inputs(const QString& saved_kind = {}) const;

    /// For files that go when the window closes. Throws Error if it cannot be made.
    std::filesystem::path temporary_folder();

    /// Edit > Paste offers the clipboard's text to the handlers in rising order, until one returns true.
    void add_paste_handler(int order, std::function<bool(const QString&)> handler);
    void paste(const QString& text);

    /// The handler gets what follows "scheme:". See links.h.
    void add_link_handler(const QString& scheme, std::function<void(const QString&)> handler);
    void follow_link(const QString& link);

    /// Asks about unsaved work, and saves it if the user wants. Call it before Document::open; false means "stay".
    bool may_discard_document();
    void set_discard_guard(std::function<bool()> guard) { discard_guard_ = std::move(guard); }

    /// Work that is no job, such as a timer's, says here when it has settled. Screenshots and tests wait for it.
    void add_idle_check(std::function<bool()> check) { idle_checks_.push_back(std::move(check)); }
    bool is_idle() const;

signals:
    void notified(const QString& message);
    void error_reported(const QString& message);
    void opened(const QString& path);
    void recorded_changed();

private:
    QMainWindow& window_;
    std::unique_ptr<QTemporaryDir> temporary_folder_;
    std::unique_ptr<Jobs> jobs_;
    std::unique_ptr<Actions> actions_;
    std::unique_ptr<Panels> panels_;
    std::unique_ptr<Document> document_;
    std::shared_ptr<const RecordedSide> recorded_;
    std::vector<std::shared_ptr<void>> features_;
    std::vector<FileOpener> openers_;
    std::map<QString, std::filesystem::path> last_opened_;
    std::multimap<int, std::function<bool(const QString&)>> paste_handlers_;
    std::map<QString, std::function<void(const QString&)>> link_handlers_;
    std::vector<std::function<bool()>> idle_checks_;
    std::function<bool()> discard_guard_;
};

} // namespace sweepscope::ui
