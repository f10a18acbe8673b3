-- Write a table's read models with their checkpoint, unless another worker has moved it.
local models, standings, lobby, deadlines = unpack(KEYS)
local id, expected, afresh, listed_at, deadline, channel, update, field_count = unpack(ARGV)

if (redis.call('HGET', models, 'checkpoint') or '') ~= expected then
  return 0
end

if afresh == '1' then
  redis.call('DEL', models, standings)
end
local last_field = 8 + tonumber(field_count)
redis.call('HSET', models, unpack(ARGV, 9, last_field))
for index = last_field + 1, #ARGV do
  redis.call('RPUSH', standings, ARGV[index])
end
if listed_at ~= '' then
  redis.call('ZADD', lobby, listed_at, id)
end
if deadline ~= '' then
  redis.call('ZADD', deadlines, deadline, id)
else
  redis.call('ZREM', deadlines, id)
end
redis.call('PUBLISH', channel, update)
return 1
