"""A small RAG service with a real instrumentation. It knows nothing of tiergate, and is set up by OTEL_ variables."""

import sys

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

PAGES = ["A basic service costs $45 and takes one day.", "The shop is closed on Sundays."]


def with_gen_ai(provider):
    from opentelemetry.instrumentation.genai.openai import OpenAIInstrumentor
    from opentelemetry.util.genai.handler import TelemetryHandler

    OpenAIInstrumentor().instrument()

    def retrieve(question):
        with TelemetryHandler(provider).retrieval(data_source_id="pages") as retrieval:
            retrieval.query_text = question
            retrieval.documents = [{"id": str(n), "score": 0.9, "content": page} for n, page in enumerate(PAGES)]

    return retrieve


def with_open_inference(provider):
    from openinference.instrumentation import OITracer, TraceConfig, get_retriever_attributes
    from openinference.instrumentation.openai import OpenAIInstrumentor

    OpenAIInstrumentor().instrument()
    tracer = OITracer(provider.get_tracer("shop"), TraceConfig())

    def retrieve(question):
        with tracer.start_as_current_span("search", openinference_span_kind="retriever") as span:
            span.set_input(question)
            span.set_attributes(get_retriever_attributes(documents=[{"content": page} for page in PAGES]))

    return retrieve


def main(convention, url, *questions):
    trace.set_tracer_provider(provider := TracerProvider())
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    retrieve = {"gen_ai": with_gen_ai, "open_inference": with_open_inference}[convention](provider)
    from openai import OpenAI  # Slow to import, and tests import this module for its pages.

    client = OpenAI(base_url=url, api_key="none")
    for question in questions:
        with provider.get_tracer("shop").start_as_current_span("POST /ask") as span:
            retrieve(question)
            messages = [{"role": "system", "content": " ".join(PAGES)}, {"role": "user", "content": question}]
            client.chat.completions.create(model="writer", messages=messages)
            print(f"{span.get_span_context().trace_id:032x}")
    provider.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
