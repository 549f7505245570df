"""tiergate"""
