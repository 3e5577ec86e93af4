// Playback moves the cursor through the run in real time, and owns the transport bar.
#pragma once

#include "core/model/scenario/tick_number.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

class QAction;
class QComboBox;
class QLabel;
class QSpinBox;

namespace sweepscope::ui {

class Document;
class Workspace;

/// Counts the ticks that fall due as real time passes.
class TickClock {
public:
    void restart();
    /// Since the last call. After a stall the lost time is dropped instead of being raced through.
    int due(double ticks_per_second);

private:
    QElapsedTimer since_last_;
    double owed_ = 0;
};

class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Workspace& workspace);

    /// Plays from the cursor, and pauses at `last`.
    void play_until(Tick last);
    void pause();
    /// At the chosen speed.
    double ticks_per_second() const;

signals:
    void started();

private:
    void add_actions(Workspace& workspace);
    void add_widgets(Workspace& workspace);
    void set_playing(bool playing);
    void advance();
    void go_to(Tick tick);
    void go_to_mark(int direction);
    void change_speed(int steps);
    void show_cursor();

    Document& document_;
    QAction* play_ = nullptr;
    QAction* loop_ = nullptr;
    QSpinBox* tick_box_;
    QLabel* length_;
    QComboBox* speed_box_;
    QTimer timer_;
    TickClock clock_;
    std::optional<Tick> stop_at_;
};

} // namespace sweepscope::ui
