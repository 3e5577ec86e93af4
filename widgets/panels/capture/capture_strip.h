// The CaptureStrip is the timeline of a whole capture. Its upper lane marks the records that differ, and its lower one
// has retail's result of each. Records that are filtered out are left blank.
#pragma once

#include "core/tools/captures/replayed_capture.h"

#include <QWidget>

namespace sweepscope::ui {

class CaptureStrip : public QWidget {
    Q_OBJECT

public:
    CaptureStrip();

    /// `capture` may be null.
    void show_records(std::shared_ptr<const captures::ReplayedCapture> capture, std::vector<std::size_t> records);
    void set_current(std::optional<std::size_t> record);

signals:
    void picked(std::size_t record);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int x_of(std::size_t record) const;

    std::shared_ptr<const captures::ReplayedCapture> capture_;
    std::vector<std::size_t> records_; // ascending
    std::optional<std::size_t> current_;
};

} // namespace sweepscope::ui
