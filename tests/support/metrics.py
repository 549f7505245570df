"""What Prometheus would scrape."""

from prometheus_client.parser import text_string_to_metric_families


def samples(fleet):
    families = text_string_to_metric_families(fleet.http.get("/metrics").text)
    return {
        (each.name, *(each.labels[key] for key in sorted(each.labels))): each.value
        for family in families
        for each in family.samples
    }
