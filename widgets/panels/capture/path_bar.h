// The PathBar is a packet capture's row of the Capture panel: which client, the time, and who and when that was. It
// also draws that client's path in the level. This is the one place where real names and clock times are shown.
#pragma once

#include <QWidget>

#include <memory>

class QComboBox;
class QLabel;
class QSlider;

namespace sweepscope::captures {
struct PacketListing;
} // namespace sweepscope::captures

namespace sweepscope::ui {

class CaptureSession;
class Viewport;
class Workspace;

class PathBar : public QWidget {
    Q_OBJECT

public:
    PathBar(Workspace& workspace, Viewport& viewport, CaptureSession& session);

    /// Opens the creatures and players of the chosen moment as a scenario of remote movers.
    void replay_crowd();

private:
    std::size_t client() const;
    double seconds() const;
    void show_capture();
    void show_client();
    void follow_selection();
    void go_to_time();
    void open_moment(bool as_crowd);
    void refresh();

    Workspace& workspace_;
    Viewport& viewport_;
    CaptureSession& session_;
    /// Null unless a packet capture is open.
    std::shared_ptr<const captures::PacketListing> listed_;
    QComboBox* clients_;
    QSlider* time_;
    QLabel* clock_;
};

} // namespace sweepscope::ui
