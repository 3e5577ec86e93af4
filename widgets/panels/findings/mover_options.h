// The form that says which mover an audit floods the level with.
#pragma once

#include "core/tools/audit/audit.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;

namespace sweepscope::ui {

class Workspace;

class MoverOptions : public QWidget {
public:
    explicit MoverOptions(Workspace& workspace);

    /// Under retail's rules. Throws Error if the Setup is not an id.
    audit::AuditSettings settings() const;
    /// `changed` is called whenever the user has chosen another mover, for as long as `context` lives.
    void on_change(QObject* context, const std::function<void()>& changed) const;

private:
    void copy_spawn(Workspace& workspace);

    QLineEdit* setup_;
    QDoubleSpinBox* scale_;
    QCheckBox* jump_;
    QCheckBox* sweeps_;
};

} // namespace sweepscope::ui
