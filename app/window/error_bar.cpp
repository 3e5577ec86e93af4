#include "app/window/error_bar.h"

#include "widgets/model/icons.h"
#include "widgets/model/jobs.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QToolButton>

namespace sweepscope::ui {

ErrorBar::ErrorBar(const Jobs& jobs) : jobs_(jobs), label_(plain_label()) {
    setObjectName("error_bar");
    setStyleSheet("#error_bar { background: #4a2a2a; }");
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* sign = new QLabel;
    sign->setPixmap(icon("exclamation-triangle-fill", theme::error).pixmap(16, 16));
    auto* close = new QToolButton;
    close->setIcon(icon("x-lg"));
    close->setAutoRaise(true);
    close->setToolTip("Dismiss");
    connect(close, &QToolButton::clicked, this, &ErrorBar::dismiss);
    connect(&jobs, &Jobs::changed, this, [this] {
        if (seen_at_ && jobs_.has_shown_since(*seen_at_)) {
            dismiss();
        }
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 3, 3);
    layout->addWidget(sign);
    layout->addWidget(label_, 1);
    layout->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void ErrorBar::add(const QString& message) {
    constexpr qsizetype most_messages = 3;
    constexpr qsizetype longest_message = 600;
    const QString shown = message.size() > longest_message ? message.left(longest_message) + "…" : message;
    messages_.removeAll(shown);
    messages_.append(shown);
    if (messages_.size() > most_messages) {
        messages_.removeFirst();
    }
    label_->setText(messages_.join('\n'));
    seen_at_.reset();
    QApplication::instance()->installEventFilter(this);
    show();
}

void ErrorBar::dismiss() {
    messages_.clear();
    seen_at_.reset();
    QApplication::instance()->removeEventFilter(this);
    hide();
}

// A dialog may cover the bar, and belongs to the work that failed.
bool ErrorBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool is_input = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::ShortcutOverride;
    if (is_input && !seen_at_ && QApplication::activeModalWidget() == nullptr) {
        seen_at_ = jobs_.started();
    }
    return false;
}

} // namespace sweepscope::ui
