import express from "express";

const app = express().post("/v1/classify", express.json(), (request, response) => response.json(request.body));
const server = app.listen(0, "127.0.0.1", () => console.log(`curl http://127.0.0.1:${server.address().port}/v1`));
