#pragma once

#include <QWidget>

namespace rookery::ui {

/// A bar for each stage, as long as the time that it takes.
class StageBars : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        double hashesPerSecond;
    };

    explicit StageBars(QList<Bar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 6; }

    QList<Bar> m_bars;
};

} // namespace rookery::ui
